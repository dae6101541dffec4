import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { LoadDesktop } from './check/runner';
import { apiOf, type Api } from './editor/api';
import { register } from './editor/register';
import { Workspace } from './editor/workspace';

/** The web has no `loadDesktop`. Nothing is read, parsed or compiled here, unless a .dp file is open. */
export function activate(context: vscode.ExtensionContext, loadDesktop?: LoadDesktop): Api {
  config({ contents: vscode.l10n.bundle ?? {} });
  const workspace = new Workspace(context, loadDesktop);
  context.subscriptions.push(workspace, ...register(workspace));
  return apiOf(workspace.library);
}
