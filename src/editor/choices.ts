import * as vscode from 'vscode';
import type { Span } from '../basics';
import type { FoundGrid, Grid } from '../input/grid';
import { parseBuiltIns } from '../problems/built-in';
import { guessProblems } from '../problems/guess';
import type { Problem } from '../recurrence/problem';
import { unlessRefused } from '../refusal';
import { acceptGrid } from '../solve/accept';
import type { Params } from '../solve/solution';
import type { Work } from '../work';
import type { Library } from './library';
import { movedBy, overlaps } from './spans';

export interface Choice {
  key: string;
  /** The values that the user gave, as opposed to those in the text. */
  params: Params;
}

/** The problem that belongs to a grid: the one last chosen for it, or the one that its surroundings name. */
export class Choices implements vscode.Disposable {
  private readonly chosen = new Map<string, (Choice & { span: Span })[]>();
  private readonly guesses = new WeakMap<FoundGrid, { among: Problem[]; problem: Problem | undefined }>();
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => this.followEdit(event)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.chosen.delete(uri.toString())),
  );

  constructor(private readonly library: Library) {}

  remember(document: vscode.TextDocument, span: Span, choice: Choice): void {
    const others =
      this.chosen.get(document.uri.toString())?.filter((other) => !overlaps(other.span, span)) ?? [];
    this.chosen.set(document.uri.toString(), [...others, { ...choice, span }]);
  }

  recall(document: vscode.TextDocument, span: Span): Choice | undefined {
    return this.chosen.get(document.uri.toString())?.find((choice) => overlaps(choice.span, span));
  }

  /** Choices move with their grids. One whose whole grid is replaced is dropped. */
  private followEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const kept = this.chosen.get(document.uri.toString())?.flatMap((choice) => {
      const { start, end } = choice.span;
      const isGone = contentChanges.some(
        ({ rangeOffset, rangeLength }) => rangeOffset <= start && rangeOffset + rangeLength >= end,
      );
      return isGone ? [] : [{ ...choice, span: movedBy(choice.span, contentChanges) }];
    });
    if (kept) this.chosen.set(document.uri.toString(), kept);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  /** Undefined if it takes asking. A grid in a .dp file is an example of that file's problem. */
  *problemFor(
    found: FoundGrid,
    text: () => string,
    document?: vscode.TextDocument,
  ): Work<Problem | undefined> {
    yield* parseBuiltIns();
    const among = this.library.problems();
    const key = document && this.recall(document, found.span)?.key;
    const own =
      among.find((problem) => this.library.keyOf(problem) === key) ??
      (document && this.library.noteDocument(document)?.problem);
    if (own) return own;

    const known = this.guesses.get(found);
    if (known?.among.length === among.length && among.every((problem, at) => problem === known.among[at]))
      return known.problem;
    const candidates =
      found.form === 'puddles'
        ? among.filter(({ hints }) => hints.includes('puddles'))
        : guessProblems(among, { text: text(), grid: found.span, path: document?.uri.path ?? '' });
    const problem =
      (candidates.length > 1 ? (yield* accepting(candidates, found.grid)).at(0) : undefined) ??
      candidates.at(0);
    this.guesses.set(found, { among, problem });
    return problem;
  }
}

export function* accepting(problems: Problem[], grid: Grid): Work<Problem[]> {
  const accepted: Problem[] = [];
  for (const problem of problems) if (yield* unlessRefused(acceptGrid(problem, grid))) accepted.push(problem);
  return accepted;
}
