import * as vscode from 'vscode';
import type { Diagnosis } from '../../compare/trace/diagnosis';

/** The diagnostic on the line that a trace names. It goes when the text changes or closes. */
export class TraceMark implements vscode.Disposable {
  private readonly diagnostics = vscode.languages.createDiagnosticCollection('Grid DP trace');
  private readonly listeners = [
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length) this.diagnostics.delete(document.uri);
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.diagnostics.delete(uri)),
  ];

  /** `version` is that of the text that was checked. If the user has typed since, nothing is marked. */
  show(document: vscode.TextDocument, version: number, { line, sentence }: Diagnosis): void {
    this.clear();
    if (line === undefined || document.version !== version || document.isClosed) return;
    const { range, firstNonWhitespaceCharacterIndex } = document.lineAt(line - 1);
    const start = range.start.with({ character: firstNonWhitespaceCharacterIndex });
    const diagnostic = new vscode.Diagnostic(
      range.with({ start }),
      sentence.replaceAll('`', ''),
      vscode.DiagnosticSeverity.Warning,
    );
    diagnostic.source = 'Grid DP';
    this.diagnostics.set(document.uri, [diagnostic]);
  }

  clear(): void {
    this.diagnostics.clear();
  }

  dispose(): void {
    vscode.Disposable.from(this.diagnostics, ...this.listeners).dispose();
  }
}
