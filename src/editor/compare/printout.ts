import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { Refusal } from '../../refusal';
import { run } from '../../work';
import { solveAt } from '../open';
import { spanOf } from '../spans';
import type { Workspace } from '../workspace';

const holdsNumbers = (text: string): boolean => /\d\D+\d/.test(text);

/**
 * The user's printed table: the selection, unless that is the grid itself, and else the clipboard.
 * With a table selected and no panel, this solves the grid under another editor's cursor.
 */
export async function printout(
  workspace: Workspace,
  problem?: string,
): Promise<[text: string, source: string]> {
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection) ?? '';
  const copied = await vscode.env.clipboard.readText();
  if (!editor || !holdsNumbers(selected)) return [copied, t('clipboard')];

  if (!workspace.session) await solveBeside(workspace, editor, problem);
  const session = workspace.session;
  if (!session && (copied === selected || !holdsNumbers(copied))) {
    throw new Refusal('no-grid', t('Solve your grid first. Then select your table, and compare.'));
  }
  const { start, end } = spanOf(editor.document, editor.selection);
  const grid = session?.document === editor.document ? session.solved?.found.span : undefined;
  const isGrid = !session || (grid && start < grid.end && grid.start < end);
  return isGrid ? [copied, t('clipboard')] : [selected, t('selection')];
}

async function solveBeside(
  workspace: Workspace,
  active: vscode.TextEditor,
  problem?: string,
): Promise<unknown> {
  for (const { document, selection } of vscode.window.visibleTextEditors.filter(
    (editor) => editor !== active,
  )) {
    const found = await run(workspace.cache.gridAt(document, document.offsetAt(selection.start)));
    if (found) return solveAt(workspace, document, selection, { problem });
  }
}
