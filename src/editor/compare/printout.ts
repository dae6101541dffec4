import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { readPrintedTable } from '../../input/printed-table';
import type { UserTable } from '../../input/user-table';
import { orRefusal, Refusal } from '../../refusal';
import { run } from '../../work';
import { fileNameOf } from '../editors';
import { solveAt } from '../open';
import { spanOf } from '../spans';
import type { Workspace } from '../workspace';

const QUOTED = 16;

export interface Printout {
  table: UserTable;
  /** Which text it was, for the panel. */
  source: string;
}

/**
 * The user's printed table: the selection if that holds one and is not the input itself, and else the clipboard.
 * With a table selected and no panel, this solves the input under another editor's cursor.
 */
export async function printout(workspace: Workspace, problem?: string): Promise<Printout> {
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection) ?? '';
  const copied = await vscode.env.clipboard.readText();
  const fromClipboard = (): Promise<Printout> => printoutIn(copied, t('Clipboard'));
  if (!editor || !holdsNumbers(selected)) return fromClipboard();
  const { document, selection } = editor;
  if (workspace.session?.covers(document, spanOf(document, selection))) return fromClipboard();

  const name = t('Selection in {0}', fileNameOf(document.uri));
  const table = await run(orRefusal(readPrintedTable(selected)));
  if (table instanceof Refusal) return fromClipboard().catch(() => Promise.reject(saying(name, table)));
  if (!workspace.session) await solveBeside(workspace, editor, problem);
  if (workspace.session) return { table, source: quoting(name, selected) };
  // The selection is then the input.
  if (copied !== selected && holdsNumbers(copied)) return fromClipboard();
  throw new Refusal('no-grid', t('Solve your grid first. Then select your table, and compare.'));
}

export async function printoutIn(text: string, source: string): Promise<Printout> {
  if (!text.trim())
    throw new Refusal('no-table', t('Select or copy the table that your program printed, then try again.'));
  const table = await run(orRefusal(readPrintedTable(text)));
  if (table instanceof Refusal) throw saying(source, table);
  return { table, source: quoting(source, text) };
}

/** With the start of the text, by which an old clipboard gives itself away. */
function quoting(source: string, text: string): string {
  const start = text.slice(0, 1000).trim().replace(/\s+/g, ' ');
  return `${source} “${start.length > QUOTED ? `${start.slice(0, QUOTED)}…` : start}”`;
}

function saying(source: string, { code, message }: Refusal): Refusal {
  return new Refusal(code, `${source}: ${message}`);
}

function holdsNumbers(text: string): boolean {
  return /\d\D+\d/.test(text);
}

async function solveBeside(
  workspace: Workspace,
  active: vscode.TextEditor,
  problem?: string,
): Promise<unknown> {
  for (const { document, selection } of vscode.window.visibleTextEditors.filter(
    (editor) => editor !== active,
  )) {
    const site = await run(workspace.sites.at(document, document.offsetAt(selection.start)));
    if (site) return solveAt(workspace, document, selection, { problem });
  }
}
