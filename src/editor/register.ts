import * as vscode from 'vscode';
import { registerCheck } from './check/register';
import { registerCommands } from './commands';
import { provideCompletionItems } from './completion';
import { provideHover } from './hover';
import { LANGUAGE } from './library';
import { PANEL_TYPE } from './panel/panel';
import { restorePanel } from './restore';
import type { Workspace } from './workspace';

export function register(workspace: Workspace): vscode.Disposable[] {
  return [
    ...registerCommands(workspace),
    ...registerCheck(workspace),
    vscode.languages.registerCompletionItemProvider(LANGUAGE, { provideCompletionItems }),
    vscode.languages.registerHoverProvider('*', { provideHover: (...at) => provideHover(workspace, ...at) }),
    vscode.window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: (panel, state) => restorePanel(workspace, panel, state),
    }),
  ];
}
