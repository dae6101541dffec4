import * as vscode from 'vscode';
import { completionsAt, type Completion } from '../recurrence/completions';

const KINDS: Record<Completion['kind'], vscode.CompletionItemKind> = {
  table: vscode.CompletionItemKind.Struct,
  function: vscode.CompletionItemKind.Function,
  value: vscode.CompletionItemKind.Variable,
  keyword: vscode.CompletionItemKind.Keyword,
  field: vscode.CompletionItemKind.Property,
};

/** Completes names in a .dp file. */
export function provideCompletionItems(
  document: vscode.TextDocument,
  position: vscode.Position,
): vscode.CompletionItem[] {
  return completionsAt(document.getText(), document.offsetAt(position)).map(
    ({ label, kind }) => new vscode.CompletionItem(label, KINDS[kind]),
  );
}
