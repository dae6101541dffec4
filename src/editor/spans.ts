import * as vscode from 'vscode';
import type { Span } from '../basics';

export function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function spanOf(document: vscode.TextDocument, range: vscode.Range): Span {
  return { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Where a span is after an edit. It takes in a replacement that it overlaps, and text typed into it once it is empty. */
export function movedBy(span: Span, changes: readonly vscode.TextDocumentContentChangeEvent[]): Span {
  return changes.reduce(({ start, end }, { rangeOffset, rangeLength, text }) => {
    const [from, to, growth] = [rangeOffset, rangeOffset + rangeLength, text.length - rangeLength];
    const refills = start === end && from <= start && start <= to;
    if (to <= start && !refills) return { start: start + growth, end: end + growth };
    if (from >= end && !refills) return { start, end };
    return { start: Math.min(start, from), end: Math.max(end, to) + growth };
  }, span);
}
