import * as vscode from 'vscode';
import { showDocument } from '../editors';
import { showingRefusals } from '../messages';
import type { Workspace } from '../workspace';
import type { Checker, CheckArguments } from './checker';
import { CHECK_COMMAND, LANGUAGES, Lenses } from './lens';
import { Targets } from './target';

/** The checker is loaded by the first check. */
export function registerCheck(workspace: Workspace): vscode.Disposable[] {
  const targets = new Targets(workspace);
  const lenses = new Lenses(workspace, targets);
  let checker: Promise<Checker> | undefined;
  const load = (): Promise<Checker> =>
    (checker ??= import('./checker').then(({ Checker }) => new Checker(workspace, targets)));
  return [
    targets,
    vscode.languages.registerCodeLensProvider(LANGUAGES, lenses),
    vscode.commands.registerCommand(CHECK_COMMAND, (args?: CheckArguments) =>
      showingRefusals(async () => (await load()).check(args ?? {})),
    ),
    vscode.commands.registerCommand('gridDp.openWrongSolution', () => openWrongSolution(workspace)),
    { dispose: () => void checker?.then((loaded) => loaded.dispose()) },
  ];
}

/** Opens a copy of a student's School Route, which can be checked and mended. */
async function openWrongSolution({ context }: Workspace): Promise<void> {
  const uri = vscode.Uri.joinPath(context.extensionUri, 'media/examples/school_route.py');
  const content = new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
  const document = await vscode.workspace.openTextDocument({ language: 'python', content });
  await showDocument(document, { viewColumn: vscode.ViewColumn.One });
}
