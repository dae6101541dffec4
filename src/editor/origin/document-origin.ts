import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Site } from '../../input/site';
import type { Problem } from '../../recurrence/problem';
import { Refusal } from '../../refusal';
import type { Work } from '../../work';
import { fileNameOf, showDocument } from '../editors';
import { exampleIn, exampleSite } from '../example';
import type { Moves } from '../moves';
import { sourceOf, type Sites } from '../sites';
import { rangeOf } from '../spans';
import type { Anchor } from '../tracking/anchor';
import { Tracker } from '../tracking/tracker';
import {
  readingOf,
  type InputChange,
  type Location,
  type Origin,
  type Reading,
  type SavedPlace,
} from './origin';

/** Inputs in a document, followed through its edits, to a new name, and on disk while it is closed. */
export class DocumentOrigin implements Origin {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly tracker: Tracker | undefined;
  private readonly sites: Sites;
  private readonly listeners: vscode.Disposable;
  private uri: vscode.Uri;
  private watcher: vscode.Disposable | undefined;
  private isDeleted = false;

  /** With no anchor, it is the example of a .dp file. `site` is what the anchor holds now, if that is known. */
  constructor(
    { sites, moves }: { sites: Sites; moves: Moves },
    private opened: vscode.TextDocument,
    anchor: Anchor | undefined,
    private site?: Site,
  ) {
    this.sites = sites;
    this.uri = opened.uri;
    this.tracker = anchor && new Tracker(anchor);
    this.watch();
    this.listeners = vscode.Disposable.from(
      this.changed,
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document !== this.opened || !contentChanges.length || !this.isAt(document.uri)) return;
        this.tracker?.edit(contentChanges, document.getText());
        this.report();
      }),
      vscode.workspace.onDidOpenTextDocument((document) => {
        // The next untitled document takes the name of the last one closed.
        if (document.isUntitled ? document === this.opened : this.isAt(document.uri)) this.adopt(document);
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        // Its unsaved changes are gone.
        if (document === this.opened && document.isClosed && document.isDirty) void this.compareWithDisk();
      }),
      moves.onDidMove((relocate) => {
        const address = relocate(this.uri.toString());
        if (address === this.uri.toString()) return;
        this.uri = vscode.Uri.parse(address);
        this.watch();
        void this.reopen();
      }),
    );
  }

  get name(): string {
    return fileNameOf(this.uri);
  }

  get document(): vscode.TextDocument | undefined {
    return this.opened.isClosed ? undefined : this.opened;
  }

  *locate(): Work<Location> {
    if (this.isDeleted) throw new Refusal('no-grid', t('{0} has been moved or deleted.', this.name));
    const { tracker, opened } = this;
    const { version } = opened;
    const isSuccessor = tracker?.anchor.isLost ?? false;
    if (this.site) return { site: this.site, isSuccessor };
    const site = yield* tracker ? tracker.locate(sourceOf(opened)) : example(opened.getText());
    if (opened === this.opened && version === opened.version) {
      this.site = site;
      if (!opened.isClosed) this.sites.keep(opened, site);
    }
    return { site, isSuccessor };
  }

  *read(problem: Problem, { site }: Location): Work<Reading> {
    const found = yield* this.sites.read(problem, site!);
    if (site === this.site) this.tracker?.accept(site!);
    const { isSelection, sample } = this.tracker?.anchor ?? {};
    const notes =
      isSelection && (sample!.before || sample!.after) ? [t('Only the selected text was read.')] : [];
    return readingOf({ ...found, notes: [...found.notes, ...notes] });
  }

  async write({ edit }: InputChange): Promise<boolean> {
    const change = new vscode.WorkspaceEdit();
    const document = this.openDocument();
    change.replace(document.uri, rangeOf(document, edit!), edit!.text);
    return vscode.workspace.applyEdit(change);
  }

  /** VS Code undoes in the editor that has the focus, so this takes the focus there. */
  async step(direction: 'undo' | 'redo'): Promise<void> {
    await showDocument(this.openDocument());
    await vscode.commands.executeCommand(direction);
  }

  save(): SavedPlace {
    return { uri: this.uri.toString(), anchor: this.tracker?.anchor };
  }

  dispose(): void {
    this.listeners.dispose();
    this.watcher?.dispose();
  }

  private isAt(uri: vscode.Uri): boolean {
    return uri.toString() === this.uri.toString();
  }

  private openDocument(): vscode.TextDocument {
    if (!this.document) throw new Refusal('closed', t('Open {0} again to edit its grid.', this.name));
    return this.document;
  }

  private report(): void {
    [this.site, this.isDeleted] = [undefined, false];
    this.changed.fire();
  }

  private adopt(document: vscode.TextDocument): void {
    if (document !== this.opened) this.tracker?.reopen(document.getText());
    this.opened = document;
    this.report();
  }

  /** VS Code keeps only an open document up to date with its file, and says nothing of a deleted one. */
  private watch(): void {
    this.watcher?.dispose();
    if (vscode.workspace.fs.isWritableFileSystem(this.uri.scheme) === undefined) return;
    const folder = vscode.Uri.joinPath(this.uri, '..');
    const watcher = (this.watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(folder, '*'),
    ));
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
      event((uri) => this.isAt(uri) && void this.compareWithDisk());
  }

  private async compareWithDisk(): Promise<void> {
    const { uri } = this;
    if (vscode.workspace.fs.isWritableFileSystem(uri.scheme) === undefined) return;
    const exists = await vscode.workspace.fs.stat(uri).then(Boolean, () => false);
    if (uri !== this.uri) return;
    if (!exists) this.markDeleted();
    else if (!this.document || this.isDeleted) await this.reopen();
  }

  private async reopen(): Promise<void> {
    const { uri } = this;
    const document = await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
    if (uri !== this.uri) return;
    if (!document) this.markDeleted();
    else if (document !== this.opened || this.isDeleted) this.adopt(document);
  }

  private markDeleted(): void {
    this.isDeleted = true;
    this.changed.fire();
  }
}

function* example(text: string): Work<Site> {
  const span = exampleIn(text);
  if (!span) throw new Refusal('no-grid', t('The file has no “example:” line.'));
  return yield* exampleSite(text, span);
}
