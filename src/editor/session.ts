import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Span } from '../basics';
import type { Inputs, PlainInputs } from '../input/inputs';
import type { Site } from '../input/site';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import type { InputCell } from '../solve/conditions';
import type { Solved } from '../view/solved';
import { run, type Work } from '../work';
import { acceptSome, locating } from './accept';
import { giving, merge, type Choice } from './choice';
import { cellAt } from './cells';
import type { Location, Origin, Reading } from './origin/origin';
import { choiceFor, solveMerged, type Services } from './resolve';

/** Unless it is `current`, the last solution is out of date. */
export type Status =
  | { kind: 'current' }
  | { kind: 'working'; share: number | undefined }
  | { kind: 'stale'; message: string; hasPlace?: boolean };

/** The inputs as they stand now, which the problem may yet refuse. */
export interface Current {
  site: Site | undefined;
  reading: Reading;
  /** With the values that the user gave. */
  inputs: Inputs;
}

/**
 * One set of inputs under one problem, solved again whenever either changes. An edit that changes neither
 * keeps the same solution.
 */
export class Session implements vscode.Disposable {
  /** The last good one. */
  solved: Solved | undefined;
  status: Status = { kind: 'working', share: undefined };
  /** Undefined while the text is being read, and where it cannot be. */
  current: Current | undefined;
  /** Settles when the latest attempt ends: with its refusal, if it was refused. */
  settled: Promise<Refusal | undefined>;
  /** Why the status is stale, unless it was cancelled. */
  refusal: Refusal | undefined;

  private readonly changed = new vscode.EventEmitter<void>();
  private readonly edited = new vscode.EventEmitter<void>();
  private readonly pointed = new vscode.EventEmitter<InputCell>();
  /** The status has changed. */
  readonly onDidChange = this.changed.event;
  /** An input or the problem has changed. `settled` then gives the outcome. */
  readonly onDidEdit = this.edited.event;
  /** The editor's cursor has moved to a cell. */
  readonly onDidPointAt = this.pointed.event;

  private readonly parts: vscode.Disposable;
  private attempt = new AbortController();

  /** It owns the origin from now on. */
  constructor(
    readonly services: Services,
    readonly origin: Origin,
    public problem: Problem,
    public choice: Choice,
  ) {
    this.parts = vscode.Disposable.from(
      origin,
      this.changed,
      this.edited,
      this.pointed,
      origin.onDidChange(() => this.retry()),
      // Any problem's file may come to name these inputs.
      services.library.onDidChange((key) => (key === this.choice.key || this.choice.isGuess) && this.retry()),
      services.moves.onDidMove((relocate) => {
        const key = relocate(this.choice.key);
        if (key !== this.choice.key) this.choose({ ...this.choice, key });
      }),
      vscode.window.onDidChangeTextEditorSelection((event) => this.followCursor(event)),
    );
    this.settled = this.refresh();
  }

  get document(): vscode.TextDocument | undefined {
    return this.origin.document;
  }

  get languageId(): string {
    return this.document?.languageId ?? 'json';
  }

  get uri(): vscode.Uri | undefined {
    return this.document?.uri;
  }

  /** Whether these inputs stand at that place. */
  covers(document: vscode.TextDocument, { start, end }: Span): boolean {
    const span = this.document === document ? this.current?.reading.span : undefined;
    return span !== undefined && span.start < end && start < span.end;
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

  choose(choice: Choice): void {
    this.choice = choice;
    this.retry();
  }

  /** These values stand in for the text's, until the text's change. */
  give(params: PlainInputs): void {
    this.choose(giving(this.choice, params));
  }

  dispose(): void {
    this.attempt.abort();
    this.parts.dispose();
    this.services.diagnostics.showRunError(this.problem, undefined);
    [this.solved, this.current] = [undefined, undefined];
  }

  private async refresh(): Promise<Refusal | undefined> {
    this.attempt.abort();
    const { signal } = (this.attempt = new AbortController());
    const { library, diagnostics } = this.services;
    const options = { signal, onProgress: (share?: number) => this.report({ kind: 'working', share }) };
    [this.current, this.refusal] = [undefined, undefined];
    // Until the attempt ends, nobody may take the last solution for the text's.
    if (this.status.kind === 'current') this.status = { kind: 'working', share: undefined };
    try {
      // An edit reaches each of its listeners before anything is read.
      await Promise.resolve();
      const location = await run(this.origin.locate(), options);
      const choice = await run(this.choiceAt(location), options);
      const problem = await library.named(choice.key);
      signal.throwIfAborted();
      this.problem = problem;
      const solved = await run(this.solveAgain(location, choice), options);
      signal.throwIfAborted();
      this.solved = solved;
      diagnostics.showRunError(problem, undefined);
      this.report({ kind: 'current' });
    } catch (error) {
      if (signal.aborted) return undefined;
      const refusal = (this.refusal = error instanceof Refusal ? error : undefined);
      const { span, recurrence } = refusal?.place ?? {};
      const hasPlace = Boolean((span && this.document) || (recurrence && library.isFile(this.choice.key)));
      this.report({ kind: 'stale', message: (error as Error).message, hasPlace });
      if (!refusal) throw error;
      diagnostics.showRunError(this.problem, refusal);
      return refusal;
    }
  }

  /** A guess is made again, and so it is for other inputs that were pasted over these. */
  private *choiceAt({ site, isSuccessor }: Location): Work<Choice> {
    const { choice, problem, services } = this;
    if (!site) return choice;
    const next = yield* choiceFor(services, site, this.document, isSuccessor ? undefined : choice);
    if (next) return next;
    if (!choice.isGuess) return { key: choice.key, params: choice.params };
    const { candidates, isTied } = yield* services.sites.guess(site);
    if (isTied && candidates.includes(problem)) return choice;
    // Input that is half typed or forbidden leaves no guess either, and its own refusal says more.
    const found = yield* services.sites.read(problem, site);
    yield* locating(problem, found, acceptSome(problem, found.inputs));
    throw new Refusal('no-problem', t('The text no longer says which problem this is. Choose one.'));
  }

  private *solveAgain(location: Location, choice: Choice): Work<Solved> {
    const { problem, services } = this;
    const reading = yield* this.origin.read(problem, location);
    // The origin now follows this site, so the choice that goes with it must be kept without a pause.
    this.choice = choice;
    const merged = yield* merge(problem, reading, choice);
    this.choice = merged.choice;
    this.current = { site: location.site, reading, inputs: merged.inputs };
    if (this.document) services.choices.remember(this.document, reading.span, merged.choice);
    return yield* solveMerged(services, problem, reading, merged);
  }

  private report(status: Status): void {
    this.status = status;
    this.changed.fire();
  }

  private followCursor({
    textEditor: { document },
    selections,
  }: vscode.TextEditorSelectionChangeEvent): void {
    if (document !== this.document || this.status.kind !== 'current') return;
    const cell = cellAt(this.problem, this.current!.reading, document.offsetAt(selections[0].start));
    if (cell) this.pointed.fire(cell);
  }
}
