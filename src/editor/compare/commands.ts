import { t } from '@vscode/l10n';
import type { Position } from '../../basics';
import { compare, type CompareOptions } from '../../compare/compare';
import { rowsOfDump, tableOfDump } from '../../input/variable/dump';
import type { UserTable } from '../../input/user-table';
import { gridFromRows, rowsOf } from '../../input/rows';
import { Refusal } from '../../refusal';
import { indicesOf, type Entry } from '../../solve/solution';
import { run } from '../../work';
import type { Result } from '../api';
import { withProgress } from '../dialogs';
import { solveText } from '../open';
import type { Session } from '../session';
import { focusedFrame, nameOf, readVariable } from './debugger';
import { followStops } from './follow';
import { printout, printoutIn } from './printout';
import { sessionForComparing } from './subject';
import { targetOf, type VariableArgs } from './target';
import type { Workspace } from '../workspace';

/** The commands resolve with undefined where no comparison could be made, as when no layout fits. */
export interface Outcome {
  firstWrong: Position | null;
}

export async function compareTable(
  workspace: Workspace,
  args: { problem?: string; text?: string } = {},
): Promise<Outcome | undefined> {
  const signal = workspace.comparing.stop();
  const { table, source } = await clearingOnFault(
    workspace,
    args.text === undefined ? printout(workspace, args.problem) : printoutIn(String(args.text), t('text')),
  );
  const session = await sessionForComparing(workspace, args.problem);
  return session && unlessAborted(signal, show(workspace, session, table, { source }, signal));
}

export async function compareVariable(
  workspace: Workspace,
  args: VariableArgs = {},
): Promise<Outcome | undefined> {
  const target = await targetOf(args, t('Which variable holds your table?'), 'dp');
  if (target === undefined) return undefined;
  const read = async (): Promise<UserTable> => run(tableOfDump(await readVariable(target)));
  const signal = workspace.comparing.stop();
  const table = await clearingOnFault(workspace, busy(read()));
  const frame = focusedFrame();
  const session = await sessionForComparing(workspace, args.problem);
  if (!session || signal.aborted) return undefined;

  const options: CompareOptions = {
    source: nameOf(target),
    live: true,
    onLayout: (name) => (options.layout = name),
    onDismiss: () => workspace.comparing.stop(),
  };
  const outcome = await unlessAborted(signal, show(workspace, session, table, options, signal));
  if (typeof target === 'string' && !signal.aborted) {
    followStops(workspace, session, frame, async (signal) =>
      show(workspace, session, await read(), options, signal),
    );
  }
  return outcome;
}

export async function solveVariable(
  workspace: Workspace,
  args: VariableArgs = {},
): Promise<Result | undefined> {
  const target = await targetOf(args, t('Which variable holds the grid?'), 'grid');
  if (target === undefined) return undefined;
  const grid = await run(gridFromRows(rowsOfDump(await busy(readVariable(target)))));
  // The variable's name may point to the problem.
  const name = /[a-z]\w*$/i.exec(nameOf(target))?.[0] ?? 'grid';
  return solveText(workspace, `${name} = ${JSON.stringify(rowsOf(grid))}`, nameOf(target), {
    problem: args.problem,
  });
}

async function show(
  workspace: Workspace,
  session: Session,
  table: UserTable,
  options: CompareOptions,
  signal: AbortSignal,
): Promise<Outcome | undefined> {
  const { solved, status } = session;
  if (!solved || status.kind !== 'current') {
    throw new Refusal('stale', t('The right table is out of date, so there is nothing to compare with.'));
  }
  const comparison = await busy(run(compare(solved.solution, table, options), { signal }));
  signal.throwIfAborted();
  if (workspace.session !== session || session.solved !== solved) return undefined;
  await workspace.panel.compare(comparison);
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

/** The last verdict must not pass for that of a table which could not be read. */
async function clearingOnFault<T>({ panel }: Workspace, reading: Promise<T>): Promise<T> {
  return reading.catch((error) => {
    void panel.compare(undefined);
    throw error;
  });
}

function busy<T>(work: Promise<T>): Promise<T> {
  return withProgress('Grid DP', 'status', () => work);
}

function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
}
