// The problem that belongs to a grid: the one last chosen for it, or the one that its surroundings name.

import type * as vscode from 'vscode';
import type { Span } from '../basics';
import type { FoundGrid, Grid } from '../input/grid';
import { parseBuiltIns } from '../problems/built-in';
import { guessProblems } from '../problems/guess';
import type { Problem } from '../recurrence/problem';
import { unlessRefused } from '../refusal';
import { acceptGrid } from '../solve/accept';
import type { Params } from '../solve/solution';
import type { Work } from '../work';
import { keyOf, knownProblems, noteDocument } from './library';
import { movedBy, overlaps } from './spans';

export interface Choice {
  key: string;
  /** The values that the user gave, as opposed to those in the text. */
  params: Params;
}

const chosen = new Map<string, (Choice & { span: Span })[]>();
const guesses = new WeakMap<FoundGrid, { among: Problem[]; problem: Problem | undefined }>();

export function remember(document: vscode.TextDocument, span: Span, choice: Choice): void {
  const others = chosen.get(document.uri.toString())?.filter((other) => !overlaps(other.span, span)) ?? [];
  chosen.set(document.uri.toString(), [...others, { ...choice, span }]);
}

export function recall(document: vscode.TextDocument, span: Span): Choice | undefined {
  return chosen.get(document.uri.toString())?.find((choice) => overlaps(choice.span, span));
}

/** Choices move with their grids. One whose whole grid is replaced is dropped. */
export function followEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
  const kept = chosen.get(document.uri.toString())?.flatMap((choice) => {
    const { start, end } = choice.span;
    const isGone = contentChanges.some(
      ({ rangeOffset, rangeLength }) => rangeOffset <= start && rangeOffset + rangeLength >= end,
    );
    return isGone ? [] : [{ ...choice, span: movedBy(choice.span, contentChanges) }];
  });
  if (kept) chosen.set(document.uri.toString(), kept);
}

export function forgetChoices(document: vscode.TextDocument): void {
  chosen.delete(document.uri.toString());
}

/** Undefined if it takes asking. A grid in a .dp file is an example of that file's problem. */
export function* knownProblemFor(
  found: FoundGrid,
  text: () => string,
  document?: vscode.TextDocument,
): Work<Problem | undefined> {
  yield* parseBuiltIns();
  const among = knownProblems();
  const key = document && recall(document, found.span)?.key;
  const own =
    among.find((problem) => keyOf(problem) === key) ?? (document && noteDocument(document)?.problem);
  if (own) return own;

  const known = guesses.get(found);
  if (known?.among.length === among.length && among.every((problem, at) => problem === known.among[at]))
    return known.problem;
  const candidates =
    found.form === 'puddles'
      ? among.filter(({ hints }) => hints.includes('puddles'))
      : guessProblems(among, { text: text(), grid: found.span, path: document?.uri.path ?? '' });
  const problem =
    (candidates.length > 1 ? (yield* accepting(candidates, found.grid)).at(0) : undefined) ??
    candidates.at(0);
  guesses.set(found, { among, problem });
  return problem;
}

export function* accepting(problems: Problem[], grid: Grid): Work<Problem[]> {
  const accepted: Problem[] = [];
  for (const problem of problems) if (yield* unlessRefused(acceptGrid(problem, grid))) accepted.push(problem);
  return accepted;
}
