// Every prompt, pick and notification. VS Code turns `[text](command:…)` in them into a live link and
// `$(name)` into an icon, and any of them may quote a user's file, so all text passes through `asText`.

import * as vscode from 'vscode';

const STATUS_MS = 5000;

/** Looks the same, but makes no link or icon. */
export function asText(text: string): string {
  return text.replace(/(?<=[\]$])\(/g, '\u200b(');
}

/** Resolves with the button that was clicked. */
export async function notify(
  severity: 'error' | 'warning' | 'information',
  message: string,
  ...buttons: string[]
): Promise<string | undefined> {
  const { showErrorMessage, showWarningMessage, showInformationMessage } = vscode.window;
  const show = { error: showErrorMessage, warning: showWarningMessage, information: showInformationMessage };
  return show[severity](asText(message), ...buttons);
}

export function showStatus(message: string): void {
  vscode.window.setStatusBarMessage(asText(message), STATUS_MS);
}

export interface Question {
  prompt: string;
  value?: string;
  placeHolder?: string;
  /** What is wrong with an answer, if anything. */
  faultOf?(typed: string): string | undefined;
}

/** Undefined if the user backs out. */
export async function ask({ prompt, faultOf, ...rest }: Question): Promise<string | undefined> {
  return vscode.window.showInputBox({
    ...rest,
    prompt: asText(prompt),
    validateInput: (typed) => asText(faultOf?.(typed) ?? ''),
  });
}

export interface Option<T> {
  label: string;
  description?: string;
  detail?: string;
  value: T;
}

/** A string in the list heads the options after it. Undefined if the user backs out. */
export async function pick<T>(
  placeHolder: string,
  options: (Option<T> | string)[] | Promise<(Option<T> | string)[]>,
): Promise<T | undefined> {
  const itemOf = (option: Option<T> | string): vscode.QuickPickItem & { value?: T } =>
    typeof option === 'string'
      ? { label: asText(option), kind: vscode.QuickPickItemKind.Separator }
      : {
          label: asText(option.label),
          description: option.description && asText(option.description),
          detail: option.detail && asText(option.detail),
          value: option.value,
        };
  const items = Promise.resolve(options).then((options) => options.map(itemOf));
  const matching = { matchOnDescription: true, matchOnDetail: true };
  return (await vscode.window.showQuickPick(items, { placeHolder, ...matching }))?.value;
}

/** Shows progress in the status bar, or in a notification whose Cancel button aborts the signal. */
export async function withProgress<T>(
  title: string,
  place: 'status' | 'notification',
  task: (signal: AbortSignal, report: (message: string) => void) => Promise<T>,
): Promise<T> {
  const location = place === 'status' ? vscode.ProgressLocation.Window : vscode.ProgressLocation.Notification;
  return vscode.window.withProgress(
    { location, title: asText(title), cancellable: true },
    (progress, token) => {
      const job = new AbortController();
      token.onCancellationRequested(() => job.abort());
      return task(job.signal, (message) => progress.report({ message: asText(message) }));
    },
  );
}
