import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import { apiOf, type Api } from './editor/api';
import { register } from './editor/register';
import { Workspace, type LoadRunner } from './editor/workspace';

/** The web has no `loadRunner`. Nothing is read, parsed or compiled here, unless a .dp file is open. */
export function activate(context: vscode.ExtensionContext, loadRunner?: LoadRunner): Api {
  config({ contents: vscode.l10n.bundle ?? {} });
  const workspace = new Workspace(context, loadRunner);
  context.subscriptions.push(workspace, ...register(workspace));
  return apiOf(workspace.library);
}
