import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Position } from '../basics';
import type { Cell } from '../input/grid';
import { paramsBeside } from '../problems/params';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import type { Params, Route } from '../solve/solution';
import type { Solved } from '../view/solved';
import { run, type Work } from '../work';
import type { Cache } from './cache';
import type { Choices } from './choices';
import type { ProblemDiagnostics } from './diagnostics';
import type { Library } from './library';
import { RouteMarks } from './marks';
import { reveal, showingRefusals } from './messages';
import { askForParams, pickProblem } from './prompts';
import { saveSession, type SavedSession } from './saved';
import type { Reading, GridOrigin } from './origin';

/** The parts of the workspace that a session works with. */
export interface Services {
  library: Library;
  cache: Cache;
  choices: Choices;
  diagnostics: ProblemDiagnostics;
}

/** Unless it is `current`, the last solution is out of date. */
export type Status =
  { kind: 'current' } | { kind: 'working'; share: number | undefined } | { kind: 'stale'; message: string };

/** One grid under one problem, solved again whenever either changes. An edit that changes neither keeps the same solution. */
export class Session implements vscode.Disposable {
  /** The last good one. */
  solved: Solved | undefined;
  status: Status = { kind: 'working', share: undefined };
  /** The values in force, from the text or from the user. */
  params: Params = {};
  /** Settles when the latest attempt ends: with its refusal, if it was refused. */
  settled: Promise<Refusal | undefined>;

  private readonly changed = new vscode.EventEmitter<void>();
  private readonly pointed = new vscode.EventEmitter<Position>();
  private readonly edited = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  /** An input or the problem has changed. `settled` then gives the outcome. */
  readonly onDidEdit = this.edited.event;
  /** The editor's cursor has moved to a cell. */
  readonly onDidPointAt = this.pointed.event;

  private readonly marks = new RouteMarks();
  private readonly parts: vscode.Disposable;
  private attempt = new AbortController();
  /** What `solved` was read from, while the text is still that. */
  private reading: Reading | undefined;
  private textParams: Params | undefined;

  constructor(
    private readonly services: Services,
    private readonly source: GridOrigin,
    public problem: Problem,
    private givenParams: Params,
  ) {
    this.parts = vscode.Disposable.from(
      source,
      this.marks,
      this.changed,
      this.pointed,
      this.edited,
      source.onDidChange(() => this.retry()),
      services.library.onDidChange(
        (key) => key === this.services.library.keyOf(this.problem) && this.retry(),
      ),
      vscode.window.onDidChangeTextEditorSelection((event) => this.followCursor(event)),
    );
    this.settled = this.refresh();
  }

  get sourceName(): string {
    return this.source.name;
  }

  get document(): vscode.TextDocument | undefined {
    return this.source.document;
  }

  get languageId(): string {
    return this.document?.languageId ?? 'json';
  }

  get uri(): vscode.Uri | undefined {
    return this.document?.uri;
  }

  retry(): void {
    this.settled = this.refresh();
    this.edited.fire();
  }

  cancel(): void {
    if (this.status.kind !== 'working') return;
    this.attempt.abort();
    this.report({ kind: 'stale', message: t('Solving was cancelled.') });
  }

  async chooseProblem(): Promise<void> {
    await showingRefusals(async () => {
      const problem = await pickProblem(this.services.library, (this.reading ?? this.solved)?.found.grid);
      if (problem) await this.setProblem(problem);
    });
  }

  /** Asks for any parameter that the text does not give. */
  async setProblem(problem: Problem): Promise<void> {
    const inText = this.reading ? paramsBeside(problem, this.reading.text, this.reading.found.span) : {};
    const asked = await askForParams(problem, inText);
    if (!asked) return;
    [this.problem, this.givenParams, this.textParams] = [problem, asked, undefined];
    this.retry();
  }

  setParam(name: string, value: number): void {
    this.givenParams = { ...this.givenParams, [name]: value };
    this.retry();
  }

  /** Changes the cell in the text, by one edit that can be undone. Says so if that cannot be done. */
  async editCell([row, col]: Position, cell: Cell): Promise<void> {
    await showingRefusals(async () => {
      const isApplied = this.reading && (await this.source.apply(this.reading.found.edit(row, col, cell)));
      if (!isApplied)
        throw new Refusal(
          'stale',
          t('The cell was not changed: its text is read-only, or has changed since it was read.'),
        );
    });
  }

  async revealCell([row, col]: Position): Promise<void> {
    const found = this.reading?.found;
    if (found && this.document) await reveal(this.document, found.spanOf(row, col) ?? found.span);
  }

  markRoute(route: Route | undefined): void {
    if (route && this.document && this.status.kind === 'current')
      void this.marks.show(this.document, this.solved!.found, route);
    else this.marks.clear();
  }

  save(): SavedSession {
    return saveSession(
      this.source,
      this.services.library.keyOf(this.problem),
      this.params,
      this.solved?.found.grid,
    );
  }

  dispose(): void {
    this.attempt.abort();
    this.parts.dispose();
    this.services.diagnostics.showRunError(this.problem, undefined);
    if (this.document) this.services.cache.forget(this.document);
    [this.solved, this.reading] = [undefined, undefined];
  }

  private async refresh(): Promise<Refusal | undefined> {
    this.attempt.abort();
    const { signal } = (this.attempt = new AbortController());
    this.reading = undefined;
    try {
      const problem = await this.services.library.named(this.services.library.keyOf(this.problem));
      signal.throwIfAborted();
      this.problem = problem;
      const solved = await run(this.solveAgain(), {
        signal,
        onProgress: (share) => this.report({ kind: 'working', share }),
      });
      signal.throwIfAborted();
      this.solved = solved;
      this.services.diagnostics.showRunError(problem, undefined);
      this.report({ kind: 'current' });
    } catch (error) {
      if (signal.aborted) return undefined;
      this.report({ kind: 'stale', message: (error as Error).message });
      if (!(error instanceof Refusal)) throw error;
      this.services.diagnostics.showRunError(this.problem, error);
      return error;
    }
  }

  private *solveAgain(): Work<Solved> {
    const { solved, document } = this;
    const { found, text, inputs } = (this.reading = yield* this.source.read());
    const isReplaced =
      document && solved && found !== solved.found && !this.services.choices.recall(document, found.span);
    if (isReplaced)
      this.problem = (yield* this.services.choices.problemFor(found, () => text, document)) ?? this.problem;
    const { problem } = this;
    const inText = paramsBeside(problem, text, found.span);
    // Whichever was changed last holds: the value in the text, or the one given in the panel.
    const stands = ([name]: [string, number]): boolean =>
      !this.textParams || this.textParams[name] === inText[name];
    this.givenParams = Object.fromEntries(Object.entries(this.givenParams).filter(stands));
    this.textParams = inText;
    this.params = { ...inText, ...this.givenParams };
    if (document)
      this.services.choices.remember(document, found.span, {
        key: this.services.library.keyOf(problem),
        params: this.givenParams,
      });

    if (solved) yield* this.services.cache.shareSolutions(solved.found.grid, found.grid);
    const solution = yield* this.services.cache.solutionOf(problem, found.grid, {
      ...inputs,
      ...this.params,
    });
    return { found, solution, route: yield* this.services.cache.routeOf(solution) };
  }

  private report(status: Status): void {
    const wasCurrent = this.status.kind === 'current';
    this.status = status;
    if (wasCurrent || status.kind === 'current') this.markRoute(this.solved?.route);
    this.changed.fire();
  }

  private followCursor({
    textEditor: { document },
    selections,
  }: vscode.TextEditorSelectionChangeEvent): void {
    if (document !== this.document || this.status.kind !== 'current') return;
    const cell = this.reading?.found.cellAt(document.offsetAt(selections[0].start));
    if (cell) this.pointed.fire(cell);
  }
}
