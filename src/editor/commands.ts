import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { run } from '../work';
import { gridAt } from './cache';
import { compareTable, compareVariable, solveVariable } from './compare/commands';
import { openExample } from './examples';
import { SHOW_CELL, type CellLink } from './hover';
import { insertRandomGrid } from './insert';
import { showingRefusals } from './messages';
import { solveAt, solveText, solveUnderCursor, type Request } from './open';
import { copyProblem, newProblem } from './problem-files';

export function registerCommands(extensionUri: vscode.Uri): vscode.Disposable[] {
  // A menu passes the file's address, which has neither field.
  const requestOf = (args: Request | undefined): Request => ({
    problem: args?.problem,
    params: args?.params,
  });
  const solveAs = (problem: string) => () => solveUnderCursor(extensionUri, { problem });

  const commands: Record<string, (args: never) => Promise<unknown>> = {
    'gridDp.solve': (args?: Request) => solveUnderCursor(extensionUri, requestOf(args)),
    'gridDp.solveDungeon': solveAs('dungeon'),
    'gridDp.solveSchoolRoute': solveAs('school-route'),
    'gridDp.solveCherryPickup': solveAs('cherry-pickup'),
    'gridDp.solveClipboard': async (args?: Request) =>
      solveText(extensionUri, await vscode.env.clipboard.readText(), t('Clipboard'), requestOf(args)),
    'gridDp.compareTable': (args) => compareTable(extensionUri, args),
    'gridDp.compareVariable': (args) => compareVariable(extensionUri, args),
    'gridDp.solveVariable': (args) => solveVariable(extensionUri, args),
    'gridDp.openExample': () => openExample(extensionUri),
    'gridDp.insertRandomGrid': insertRandomGrid,
    'gridDp.newProblem': () => newProblem(extensionUri),
    'gridDp.copyProblem': () => copyProblem(extensionUri),
    [SHOW_CELL]: (link: CellLink) => showCell(extensionUri, link),
  };
  return Object.entries(commands).map(([id, command]) =>
    vscode.commands.registerCommand(id, (args: never) => showingRefusals(() => command(args))),
  );
}

async function showCell(extensionUri: vscode.Uri, { uri, offset, problem }: CellLink): Promise<void> {
  const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri);
  if (!document) return;
  const cell = (await run(gridAt(document, offset)))?.cellAt(offset) ?? undefined;
  const position = document.positionAt(offset);
  await solveAt(extensionUri, document, new vscode.Range(position, position), {
    problem,
    ask: problem === undefined,
    cell,
  });
}
