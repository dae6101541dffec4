import assert from 'node:assert/strict';
import * as vscode from 'vscode';

export const activate = () => vscode.extensions.getExtension('grid-dp.grid-dp').activate();
export const solve = (args?) => unasked(vscode.commands.executeCommand('gridDp.solve', args));

/** Nobody answers a question here, so one that is asked must fail its test, not stall the suite. */
export async function unasked(command) {
  const timer = setTimeout(() => vscode.commands.executeCommand('workbench.action.closeQuickOpen'), 20_000);
  return Promise.resolve(command).finally(() => clearTimeout(timer));
}

/** Shows a text with the cursor at its `‸`, or with a selection between two of them. */
export async function show(marked, language = 'python') {
  await activate();
  const document = await vscode.workspace.openTextDocument({ language, content: marked.replaceAll('‸', '') });
  const [start, end] = [marked.indexOf('‸'), Math.max(marked.indexOf('‸'), marked.lastIndexOf('‸') - 1)];
  const selection = new vscode.Range(document.positionAt(start), document.positionAt(end));
  return vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.One, selection });
}

export async function writeFile(name, text) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  return uri;
}

export function replace(document, old, text) {
  const start = document.getText().indexOf(old);
  assert.ok(start >= 0, old);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(
    document.uri,
    new vscode.Range(document.positionAt(start), document.positionAt(start + old.length)),
    text,
  );
  return vscode.workspace.applyEdit(edit);
}

/** The Markdown of this extension's hover, if it has one there. */
export async function hoverAt(document, position) {
  const hovers = await vscode.commands.executeCommand('vscode.executeHoverProvider', document.uri, position);
  return hovers.flatMap(({ contents }) => contents).find(({ value }) => value.includes('command:gridDp.'))
    ?.value;
}

export async function closeAll() {
  while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length)) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
}
