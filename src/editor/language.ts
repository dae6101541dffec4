// Diagnostics and completion in .dp files.

import * as vscode from 'vscode';
import { completionsAt, type Completion } from '../recurrence/completions';
import type { Problem } from '../recurrence/problem';
import type { Diagnostic } from '../recurrence/syntax';
import type { Refusal } from '../refusal';
import { fileOf, LANGUAGE, noteClosed, noteDocument, stopWatching } from './library';
import { rangeOf } from './spans';

const KINDS: Record<Completion['kind'], vscode.CompletionItemKind> = {
  table: vscode.CompletionItemKind.Struct,
  function: vscode.CompletionItemKind.Function,
  value: vscode.CompletionItemKind.Variable,
  keyword: vscode.CompletionItemKind.Keyword,
  field: vscode.CompletionItemKind.Property,
};

let collection: vscode.DiagnosticCollection;

export function registerLanguage(): vscode.Disposable {
  collection = vscode.languages.createDiagnosticCollection(LANGUAGE);
  vscode.workspace.textDocuments.forEach((document) => check(document));
  return vscode.Disposable.from(
    collection,
    { dispose: stopWatching },
    vscode.workspace.onDidOpenTextDocument((document) => check(document)),
    vscode.workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length && check(document),
    ),
    vscode.workspace.onDidCloseTextDocument((document) => {
      if (collection.has(document.uri)) collection.delete(document.uri);
      noteClosed(document);
    }),
    vscode.languages.registerCompletionItemProvider(LANGUAGE, {
      provideCompletionItems: (document, position) =>
        completionsAt(document.getText(), document.offsetAt(position)).map(
          ({ label, kind }) => new vscode.CompletionItem(label, KINDS[kind]),
        ),
    }),
  );
}

/** Underlines the place in the problem's file, if that is open, where solving went wrong. Undefined clears it. */
export function showRunError(problem: Problem, refusal: Refusal | undefined): void {
  const uri = fileOf(problem)?.toString();
  const document = uri && vscode.workspace.textDocuments.find((other) => other.uri.toString() === uri);
  const span = refusal?.place.recurrence;
  if (document)
    check(
      document,
      span && document.getText() === problem.source ? [{ message: refusal.message, span }] : [],
    );
}

function check(document: vscode.TextDocument, further: Diagnostic[] = []): void {
  const file = noteDocument(document);
  if (!file) return;
  const diagnostics = [...file.diagnostics, ...further].map(
    ({ message, span }) => new vscode.Diagnostic(rangeOf(document, span), message),
  );
  collection.set(document.uri, diagnostics);
}
