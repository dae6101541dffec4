import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Span } from '../basics';
import { Refusal } from '../refusal';
import { notify } from './dialogs';
import { rangeOf } from './spans';

/** Runs a command. A refusal is shown, with a way to its place in `document`, and gives undefined. */
export async function showingRefusals<T>(
  command: () => Promise<T>,
  document?: vscode.TextDocument,
): Promise<T | undefined> {
  try {
    return await command();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showRefusal(error, document);
    return undefined;
  }
}

function showRefusal({ message, place: { span } }: Refusal, document: vscode.TextDocument | undefined): void {
  void notify('error', message, ...(document && span ? [t('Show Where')] : [])).then((clicked) => {
    if (clicked) void reveal(document!, span!);
  });
}

/** Selects the span, in the editor that already shows the document if one does. */
export async function reveal(document: vscode.TextDocument, span: Span): Promise<void> {
  const viewColumn =
    vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn ??
    vscode.ViewColumn.One;
  await vscode.window.showTextDocument(document, { viewColumn, selection: rangeOf(document, span) });
}
