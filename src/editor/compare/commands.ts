import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Position } from '../../basics';
import { compare, type CompareOptions } from '../../compare/compare';
import { rowsOfDump, tableOfDump } from '../../input/variable/dump';
import type { UserTable } from '../../input/user-table';
import { readPrintedTable } from '../../input/printed-table';
import { gridFromRows, rowsOf } from '../../input/rows';
import { Refusal } from '../../refusal';
import { indicesOf, type Entry } from '../../solve/solution';
import { run } from '../../work';
import type { Result } from '../api';
import { sessionForComparing, solveText } from '../open';
import { currentSession, showComparison } from '../panel/panel';
import type { Session } from '../session';
import { focusedFrame, nameOf, readVariable } from './debugger';
import { followStops, stopComparing } from './follow';
import { printout } from './printout';
import { targetOf, type VariableArgs } from './target';

/** The commands resolve with undefined where no comparison could be made, as when no layout fits. */
export interface Outcome {
  firstWrong: Position | null;
}

export async function compareTable(
  extensionUri: vscode.Uri,
  args: { problem?: string; text?: string } = {},
): Promise<Outcome | undefined> {
  const [text, source] =
    args.text === undefined ? await printout(extensionUri, args.problem) : [String(args.text), t('text')];
  if (!text.trim())
    throw new Refusal('no-table', t('Select or copy the table that your program printed, then try again.'));
  const signal = stopComparing();
  const table = await run(readPrintedTable(text));
  const session = await sessionForComparing(extensionUri, args.problem);
  return session && unlessAborted(signal, show(session, table, { source }, signal));
}

export async function compareVariable(
  extensionUri: vscode.Uri,
  args: VariableArgs = {},
): Promise<Outcome | undefined> {
  const target = await targetOf(args, t('Which variable holds your table?'), 'dp');
  if (target === undefined) return undefined;
  const read = async (): Promise<UserTable> => run(tableOfDump(await readVariable(target)));
  const signal = stopComparing();
  const table = await withProgress(read());
  const frame = focusedFrame();
  const session = await sessionForComparing(extensionUri, args.problem);
  if (!session || signal.aborted) return undefined;

  const options: CompareOptions = {
    source: nameOf(target),
    live: true,
    onLayout: (name) => (options.layout = name),
    onDismiss: stopComparing,
  };
  const outcome = await unlessAborted(signal, show(session, table, options, signal));
  if (typeof target === 'string' && !signal.aborted) {
    followStops(session, frame, async (signal) => show(session, await read(), options, signal));
  }
  return outcome;
}

export async function solveVariable(
  extensionUri: vscode.Uri,
  args: VariableArgs = {},
): Promise<Result | undefined> {
  const target = await targetOf(args, t('Which variable holds the grid?'), 'grid');
  if (target === undefined) return undefined;
  const grid = await run(gridFromRows(rowsOfDump(await withProgress(readVariable(target)))));
  // The variable's name may point to the problem.
  const name = /[a-z]\w*$/i.exec(nameOf(target))?.[0] ?? 'grid';
  return solveText(extensionUri, `${name} = ${JSON.stringify(rowsOf(grid))}`, nameOf(target), {
    problem: args.problem,
  });
}

async function show(
  session: Session,
  table: UserTable,
  options: CompareOptions,
  signal: AbortSignal,
): Promise<Outcome | undefined> {
  const { solved, status } = session;
  if (!solved || status.kind !== 'current') {
    throw new Refusal('stale', t('The right table is out of date, so there is nothing to compare with.'));
  }
  const comparison = await withProgress(run(compare(solved.solution, table, options), { signal }));
  signal.throwIfAborted();
  if (currentSession() !== session || session.solved !== solved) return undefined;
  await showComparison(comparison);
  const { outcome, firstWrong } = comparison;
  if (outcome === 'unrelated') return undefined;
  // A table that does not stand on the grid has only its own indices.
  return {
    firstWrong: firstWrong ? (firstWrong.table.cellsOf(firstWrong.offset)[0] ?? ownPlace(firstWrong)) : null,
  };
}

function ownPlace(entry: Entry): Position {
  const [row, col = 0] = indicesOf(entry);
  return [row, col];
}

async function withProgress<T>(work: Promise<T>): Promise<T> {
  return vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: 'Grid DP' },
    () => work,
  );
}

function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
}
