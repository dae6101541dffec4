import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Span } from '../basics';
import { Refusal } from '../refusal';
import { notify } from './dialogs';
import { reveal } from './editors';
import { anchorAt, follow } from './tracking/anchor';

export { reveal };

/** Runs a command. A refusal is shown, with a way to its place in `document`, and gives undefined. */
export async function showingRefusals<T>(
  command: () => Promise<T>,
  document?: vscode.TextDocument,
): Promise<T | undefined> {
  try {
    return await command();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { message, place } = error;
    void (document && place.span ? showWithPlace(message, document, place.span) : notify('error', message));
    return undefined;
  }
}

/** The text may be edited while the notification waits. */
async function showWithPlace(message: string, document: vscode.TextDocument, span: Span): Promise<void> {
  let anchor = anchorAt(document.getText(), span);
  const listener = vscode.workspace.onDidChangeTextDocument((event) => {
    if (event.document === document) anchor = follow(anchor, event.contentChanges, document.getText());
  });
  const isClicked = await notify('error', message, t('Show Where'));
  listener.dispose();
  if (!isClicked) return;
  if (!document.isClosed && !anchor.isLost) await reveal(document, anchor);
  else void notify('information', t('That text has changed since. Solve again to see what is left to mend.'));
}
