import * as vscode from 'vscode';
import type { Problem } from '../recurrence/problem';
import type { Diagnostic } from '../recurrence/syntax';
import type { Refusal } from '../refusal';
import { LANGUAGE, type Library } from './library';
import { rangeOf } from './spans';

/** Underlines what is wrong in the open .dp files. */
export class ProblemDiagnostics implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection(LANGUAGE);
  private readonly parts = vscode.Disposable.from(
    this.collection,
    vscode.workspace.onDidOpenTextDocument((document) => this.check(document)),
    vscode.workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length && this.check(document),
    ),
    vscode.workspace.onDidCloseTextDocument(
      ({ uri }) => this.collection.has(uri) && this.collection.delete(uri),
    ),
  );

  constructor(private readonly library: Library) {
    for (const document of vscode.workspace.textDocuments) this.check(document);
  }

  /** Underlines the place in the problem's file, if that is open, where solving went wrong. Undefined clears it. */
  showRunError(problem: Problem, refusal: Refusal | undefined): void {
    const uri = this.library.fileOf(problem)?.toString();
    const document = uri && vscode.workspace.textDocuments.find((other) => other.uri.toString() === uri);
    if (!document) return;
    const span = refusal?.place.recurrence;
    this.check(
      document,
      span && document.getText() === problem.source ? [{ message: refusal.message, span }] : [],
    );
  }

  dispose(): void {
    this.parts.dispose();
  }

  private check(document: vscode.TextDocument, further: Diagnostic[] = []): void {
    const file = this.library.noteDocument(document);
    if (!file) return;
    const diagnostics = [...file.diagnostics, ...further].map(
      ({ message, span }) => new vscode.Diagnostic(rangeOf(document, span), message),
    );
    this.collection.set(document.uri, diagnostics);
  }
}
