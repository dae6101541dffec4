import * as vscode from 'vscode';

/** Gives an address as it is after a move. */
export type Relocate = (address: string) => string;

const COMPARED = 5000;

/** Tells when a text goes on under another address: its file or folder is renamed, or it is saved as another file. */
export class Moves implements vscode.Disposable {
  private readonly moved = new vscode.EventEmitter<Relocate>();
  readonly onDidMove = this.moved.event;
  /** A file that has the text of the active one, and may be its Save As. */
  private copy: { from: string; to: string } | undefined;
  private readonly parts = vscode.Disposable.from(
    this.moved,
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) this.move(oldUri.toString(), newUri.toString());
    }),
    vscode.workspace.onDidSaveTextDocument((saved) => this.noteSave(saved)),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => this.noteClosed(closed)),
  );

  dispose(): void {
    this.parts.dispose();
  }

  /** VS Code has no event for Save As. It saves the text as a new document, and then closes the old one's tab. */
  private noteSave(saved: vscode.TextDocument): void {
    const original = [vscode.window.activeTextEditor?.document, ...vscode.workspace.textDocuments].find(
      (other, at) => other && other !== saved && (at === 0 || other.isUntitled) && hasSameWords(other, saved),
    );
    this.copy = original && { from: original.uri.toString(), to: saved.uri.toString() };
    // An untitled document is emptied before its tab closes, so there a new file is proof enough.
    const tabs = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
    if (original?.isUntitled && !shows(tabs, this.copy!.to)) this.move(this.copy!.from, this.copy!.to);
  }

  private noteClosed(tabs: readonly vscode.Tab[]): void {
    const { copy } = this;
    if (!copy || !tabs.length) return;
    this.copy = undefined;
    if (shows(tabs, copy.from)) this.move(copy.from, copy.to);
  }

  private move(from: string, to: string): void {
    this.copy = undefined;
    this.moved.fire((address) =>
      address === from || address.startsWith(`${from}/`) ? to + address.slice(from.length) : address,
    );
  }
}

function shows(tabs: readonly vscode.Tab[], address: string): boolean {
  return tabs.some(({ input }) => input instanceof vscode.TabInputText && input.uri.toString() === address);
}

/** A save may format the text, so blanks and separators do not count. The start of a long text is enough. */
function hasSameWords(a: vscode.TextDocument, b: vscode.TextDocument): boolean {
  const [one, other] = [a, b].map((document) => {
    const start = new vscode.Range(new vscode.Position(0, 0), document.positionAt(20 * COMPARED));
    return document
      .getText(start)
      .replace(/[\s,;]+/g, '')
      .slice(0, COMPARED);
  });
  return one !== '' && one === other;
}
