import * as vscode from 'vscode';
import type { Span } from '../basics';
import type { Choice } from './choice';
import type { Moves, Relocate } from './moves';
import { anchorAt, findAgain, follow, overlaps, type Anchor } from './tracking/anchor';

interface Entry {
  anchor: Anchor;
  choice: Choice;
}

const STORAGE_KEY = 'choices';
const MAX_DOCUMENTS = 200;
const MAX_IN_A_DOCUMENT = 50;
const STORE_DELAY_MS = 500;

/** The choices made for the sites in each document. They move with their text, and outlast the window. */
export class Choices implements vscode.Disposable {
  /** By address, the most recently used last. */
  private entries: Map<string, Entry[]>;
  private storing: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly storage: vscode.Memento,
    moves: Moves,
  ) {
    this.entries = new Map(storage.get<[string, Entry[]][]>(STORAGE_KEY, []));
    for (const document of vscode.workspace.textDocuments) this.update(document, findAgain);
    this.listeners = vscode.Disposable.from(
      moves.onDidMove((relocate) => this.move(relocate)),
      vscode.workspace.onDidOpenTextDocument((document) => this.update(document, findAgain)),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length)
          this.update(document, (anchor, text) => follow(anchor, contentChanges, text));
      }),
      // The next untitled document takes the name of the last one closed. A change of language closes nothing.
      vscode.workspace.onDidCloseTextDocument(({ uri, isUntitled, isClosed }) => {
        if (isUntitled && isClosed && this.entries.delete(uri.toString())) this.store();
      }),
    );
  }

  /** A guess with no values given is worth nothing, and only clears the place. */
  remember(document: vscode.TextDocument, span: Span, choice: Choice): void {
    const address = document.uri.toString();
    const all = this.entries.get(address) ?? [];
    const entries = all.filter(({ anchor }) => !overlaps(anchor, span));
    const isKept = !choice.isGuess || Object.keys(choice.params).length > 0;
    if (!isKept && entries.length === all.length) return;
    const isNew = JSON.stringify(this.recall(document, span)) !== JSON.stringify(choice);
    if (isKept) entries.push({ anchor: anchorAt(document.getText(), span), choice });
    this.entries.delete(address);
    if (entries.length) this.entries.set(address, entries.slice(-MAX_IN_A_DOCUMENT));
    if (this.entries.size > MAX_DOCUMENTS) this.entries.delete(this.entries.keys().next().value!);
    if (isNew) this.store();
    else this.storeSoon();
  }

  recall(document: vscode.TextDocument, span: Span): Choice | undefined {
    return this.entries
      .get(document.uri.toString())
      ?.findLast(({ anchor }) => !anchor.isLost && overlaps(anchor, span))?.choice;
  }

  dispose(): void {
    this.listeners.dispose();
    if (this.storing) this.store();
  }

  private update(document: vscode.TextDocument, moved: (anchor: Anchor, text: string) => Anchor): void {
    const entries = this.entries.get(document.uri.toString());
    if (!entries) return;
    for (const entry of entries) entry.anchor = moved(entry.anchor, document.getText());
    this.storeSoon();
  }

  private move(relocate: Relocate): void {
    const all = [...this.entries];
    const hasMoved = ([address]: [string, Entry[]]): boolean => relocate(address) !== address;
    for (const { choice } of all.flatMap(([, entries]) => entries)) choice.key = relocate(choice.key);
    // What has moved comes last, and so replaces the choices of a file that it overwrote.
    const moved = all.filter(hasMoved).map(([address, entries]) => [relocate(address), entries] as const);
    this.entries = new Map([...all.filter((entry) => !hasMoved(entry)), ...moved]);
    for (const document of vscode.workspace.textDocuments)
      if (moved.some(([address]) => address === document.uri.toString())) this.update(document, findAgain);
    if (all.length) this.store();
  }

  private storeSoon(): void {
    this.storing ??= setTimeout(() => this.store(), STORE_DELAY_MS);
  }

  private store(): void {
    clearTimeout(this.storing);
    this.storing = undefined;
    void this.storage.update(STORAGE_KEY, [...this.entries]);
  }
}
