import { config } from '@vscode/l10n';
import * as vscode from 'vscode';
import { forgetDocument } from './cache';
import { followEdit, forgetChoices } from './choices';
import { registerCommands } from './commands';
import { provideHover } from './hover';
import { registerLanguage } from './language';
import { restorePanel } from './panel/panel';

/** Nothing is read, parsed or compiled here, unless a .dp file is open. */
export function register({ extensionUri, subscriptions }: vscode.ExtensionContext): void {
  config({ contents: vscode.l10n.bundle ?? {} });
  subscriptions.push(
    ...registerCommands(extensionUri),
    registerLanguage(),
    vscode.languages.registerHoverProvider('*', { provideHover }),
    vscode.window.registerWebviewPanelSerializer('gridDp.panel', {
      deserializeWebviewPanel: (panel, state: never) => restorePanel(extensionUri, panel, state),
    }),
    vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.contentChanges.length) forgetDocument(event.document);
      followEdit(event);
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      forgetDocument(document);
      forgetChoices(document);
    }),
  );
}
