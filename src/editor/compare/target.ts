import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Variable } from '../../input/variable/variable-tree';
import { ask } from '../dialogs';
import { pausedFrame, type Target } from './debugger';

/** A command's own argument, or what the Variables view's menu passes. */
export interface VariableArgs {
  problem?: string;
  expression?: string;
  variable?: Variable & { evaluateName?: string };
  /** A scope, which has `expensive`, or the variable above. */
  container?: { expensive?: boolean };
}

/** Asks for the variable if the arguments name none. Undefined if the user cancels. */
export async function targetOf(
  args: VariableArgs,
  prompt: string,
  usual: string,
): Promise<Target | undefined> {
  const { expression, variable, container } = args;
  if (expression !== undefined) return String(expression).trim();
  if (variable)
    return variable.evaluateName ?? (container && 'expensive' in container ? variable.name : variable);
  await pausedFrame();
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.selection.isSingleLine ? editor.document.getText(editor.selection) : '';
  const value = /^[\w.$]+$/.test(selected) ? selected : usual;
  const typed = await ask({
    prompt,
    value,
    placeHolder: t('A variable, such as dp or self.memo'),
  });
  return typed?.trim() || undefined;
}
