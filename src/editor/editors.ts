// Which editor a command means, and where a document is shown.

import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Span } from '../basics';
import { Refusal } from '../refusal';
import { rangeOf } from './spans';

/** VS Code gives no extension a larger document. */
const MAX_DOCUMENT_MEGABYTES = 50;

/**
 * The active editor. With the focus in the panel, the one beside it: `preferred`'s, if that is in sight.
 * Undefined where the user is looking at no text. Refuses a file that is too large to be seen.
 */
export async function currentEditor(preferred?: vscode.TextDocument): Promise<vscode.TextEditor | undefined> {
  const { activeTextEditor, visibleTextEditors, tabGroups } = vscode.window;
  if (activeTextEditor) return activeTextEditor;
  const active = tabGroups.activeTabGroup.activeTab;
  const isInPanel = active?.input instanceof vscode.TabInputWebview;
  const editors = isInPanel ? visibleTextEditors.filter(({ viewColumn }) => viewColumn) : [];
  const editor = editors.find(({ document }) => document === preferred) ?? editors.at(0);
  if (editor) return editor;
  for (const tab of isInPanel ? tabGroups.all.map(({ activeTab }) => activeTab) : [active])
    if (tab?.input instanceof vscode.TabInputText) await checkSize(tab.input.uri);
  return undefined;
}

async function checkSize(uri: vscode.Uri): Promise<void> {
  const megabytes = await vscode.workspace.fs.stat(uri).then(
    ({ size }) => size / 2 ** 20,
    () => 0,
  );
  if (megabytes <= MAX_DOCUMENT_MEGABYTES) return;
  const message = t(
    '{0} has {1} MB, and VS Code shows an extension no file over {2} MB. Copy the grid, and solve it from the clipboard.',
    fileNameOf(uri),
    Math.ceil(megabytes),
    MAX_DOCUMENT_MEGABYTES,
  );
  throw new Refusal('too-large', message);
}

/** Focuses the document, in the editor that already shows it if one does, and never over the panel. */
export async function showDocument(
  document: vscode.TextDocument,
  options: vscode.TextDocumentShowOptions = {},
): Promise<vscode.TextEditor> {
  const { visibleTextEditors, tabGroups } = vscode.window;
  const viewColumn =
    visibleTextEditors.find((editor) => editor.document === document)?.viewColumn ??
    tabGroups.all.find(({ activeTab }) => !(activeTab?.input instanceof vscode.TabInputWebview))
      ?.viewColumn ??
    vscode.ViewColumn.Beside;
  return vscode.window.showTextDocument(document, { viewColumn, ...options });
}

export async function reveal(document: vscode.TextDocument, span: Span): Promise<void> {
  await showDocument(document, { selection: rangeOf(document, span) });
}

export function fileNameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
