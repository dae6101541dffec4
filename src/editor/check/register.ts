import * as vscode from 'vscode';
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
    { dispose: () => void checker?.then((loaded) => loaded.dispose()) },
  ];
}
