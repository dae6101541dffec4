import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { run } from '../work';
import { compareTable, compareVariable, solveVariable } from './compare/commands';
import { openExample } from './examples';
import { SHOW_CELL, type CellLink } from './hover';
import { insertRandomGrid } from './insert';
import { showingRefusals } from './messages';
import { solveAt, solveText, solveUnderCursor, type Request } from './open';
import { copyProblem, newProblem } from './problem-files';
import type { Workspace } from './workspace';

export function registerCommands(workspace: Workspace): vscode.Disposable[] {
  // A menu passes the file's address, which has neither field.
  const requestOf = (args: Request | undefined): Request => ({
    problem: args?.problem,
    params: args?.params,
  });
  const solveAs = (problem: string) => () => solveUnderCursor(workspace, { problem });

  const commands: Record<string, (args: never) => Promise<unknown>> = {
    'gridDp.solve': (args?: Request) => solveUnderCursor(workspace, requestOf(args)),
    'gridDp.solveDungeon': solveAs('dungeon'),
    'gridDp.solveSchoolRoute': solveAs('school-route'),
    'gridDp.solveCherryPickup': solveAs('cherry-pickup'),
    'gridDp.solveClipboard': async (args?: Request) =>
      solveText(workspace, await vscode.env.clipboard.readText(), t('Clipboard'), requestOf(args)),
    'gridDp.compareTable': (args) => compareTable(workspace, args),
    'gridDp.compareVariable': (args) => compareVariable(workspace, args),
    'gridDp.solveVariable': (args) => solveVariable(workspace, args),
    'gridDp.openExample': () => openExample(workspace),
    'gridDp.insertRandomGrid': () => insertRandomGrid(workspace),
    'gridDp.newProblem': () => newProblem(workspace),
    'gridDp.copyProblem': () => copyProblem(workspace),
    [SHOW_CELL]: (link: CellLink) => showCell(workspace, link),
  };
  return Object.entries(commands).map(([id, command]) =>
    vscode.commands.registerCommand(id, (args: never) => showingRefusals(() => command(args))),
  );
}

async function showCell(workspace: Workspace, { uri, offset, problem }: CellLink): Promise<void> {
  const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri);
  if (!document) return;
  const cell = (await run(workspace.cache.gridAt(document, offset)))?.cellAt(offset) ?? undefined;
  const position = document.positionAt(offset);
  await solveAt(workspace, document, new vscode.Range(position, position), {
    problem,
    ask: problem === undefined,
    cell,
  });
}
