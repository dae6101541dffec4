import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Refusal } from '../../refusal';
import { run } from '../../work';
import { gridAt } from '../cache';
import { solveAt } from '../open';
import { currentSession } from '../panel/panel';
import { spanOf } from '../spans';

const holdsNumbers = (text: string): boolean => /\d\D+\d/.test(text);

/**
 * The user's printed table: the selection, unless that is the grid itself, and else the clipboard.
 * With a table selected and no panel, this solves the grid under another editor's cursor.
 */
export async function printout(
  extensionUri: vscode.Uri,
  problem?: string,
): Promise<[text: string, source: string]> {
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection) ?? '';
  const copied = await vscode.env.clipboard.readText();
  if (!editor || !holdsNumbers(selected)) return [copied, t('clipboard')];

  if (!currentSession()) await solveBeside(extensionUri, editor, problem);
  const session = currentSession();
  if (!session && (copied === selected || !holdsNumbers(copied))) {
    throw new Refusal('no-grid', t('Solve your grid first. Then select your table, and compare.'));
  }
  const { start, end } = spanOf(editor.document, editor.selection);
  const grid = session?.document === editor.document ? session.solved?.found.span : undefined;
  const isGrid = !session || (grid && start < grid.end && grid.start < end);
  return isGrid ? [copied, t('clipboard')] : [selected, t('selection')];
}

async function solveBeside(
  extensionUri: vscode.Uri,
  active: vscode.TextEditor,
  problem?: string,
): Promise<unknown> {
  for (const { document, selection } of vscode.window.visibleTextEditors.filter(
    (editor) => editor !== active,
  )) {
    const found = await run(gridAt(document, document.offsetAt(selection.start)));
    if (found) return solveAt(extensionUri, document, selection, { problem });
  }
}
