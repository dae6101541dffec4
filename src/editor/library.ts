import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { BUILT_IN_IDS, builtInProblem, builtInProblems } from '../problems/built-in';
import { checkProblem, type Checked } from '../recurrence/check';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';

export const LANGUAGE = 'grid-dp';

export interface ProblemFile extends Checked {
  uri: vscode.Uri;
  id: string;
  source: string;
}

const MAX_FILES = 500;

/** Every problem that can be chosen: the built-in ones, and the user's .dp files. */
export class Library implements vscode.Disposable {
  private readonly files = new Map<string, ProblemFile>();
  private readonly addresses = new WeakMap<Problem, vscode.Uri>();
  private readonly changed = new vscode.EventEmitter<string>();
  /** Fires with a problem's key when its file changes. */
  readonly onDidChange = this.changed.event;
  private readonly parts: vscode.Disposable[] = [
    this.changed,
    vscode.workspace.onDidCloseTextDocument((document) => this.noteClosed(document)),
  ];
  private scanned: Promise<void> | undefined;

  /** What finds the problem again: a built-in one's id, or its file's address. */
  keyOf(problem: Problem): string {
    return this.fileOf(problem)?.toString() ?? problem.id;
  }

  fileOf(problem: Problem): vscode.Uri | undefined {
    return this.addresses.get(problem);
  }

  /** The problems as far as they are known by now, built-in ones first. Await `scan` to have them all. */
  problems(): Problem[] {
    void this.scan();
    return [...builtInProblems(), ...this.knownFiles().flatMap(({ problem }) => problem ?? [])];
  }

  knownFiles(): ProblemFile[] {
    for (const document of vscode.workspace.textDocuments) this.noteDocument(document);
    return [...this.files.values()];
  }

  /** The workspace is searched when a problem is first looked for, and watched from then on. */
  scan(): Promise<void> {
    if (!this.scanned) {
      const watcher = vscode.workspace.createFileSystemWatcher('**/*.dp');
      for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
        event((uri) => this.load(uri));
      this.parts.push(watcher);
    }
    return (this.scanned ??= this.search());
  }

  /**
   * Takes a key, an id, or a path in the workspace. A built-in problem keeps its id, so a file
   * of the same name goes by `name.dp`. The file is read afresh, as the watcher may lag.
   */
  async named(name: string): Promise<Problem> {
    if (BUILT_IN_IDS.includes(name)) return builtInProblem(name)!;
    const named = (): ProblemFile[] =>
      this.knownFiles().filter(({ uri, id }) =>
        [uri.toString(), id, `${id}.dp`, vscode.workspace.asRelativePath(uri)].includes(name),
      );
    await Promise.all(named().map(({ uri }) => this.load(uri)));
    if (!named().length) await (this.scanned ? this.search() : this.scan());

    const matches = named();
    if (matches.length === 1) return problemIn(matches[0]);
    const paths = matches.map(({ uri }) => vscode.workspace.asRelativePath(uri)).join(', ');
    const message = paths
      ? t('Several files are called “{0}”. Give one of these paths: {1}.', name, paths)
      : t('There is no problem called “{0}”.', name);
    throw new Refusal('unknown-problem', message);
  }

  /** Takes in an open .dp document's text. Undefined for other documents, old revisions included. */
  noteDocument(document: vscode.TextDocument): ProblemFile | undefined {
    const isProblem = document.languageId === LANGUAGE && document.uri.scheme !== 'git' && !document.isClosed;
    return isProblem ? this.note(document.uri, document.getText()) : undefined;
  }

  dispose(): void {
    for (const part of this.parts) part.dispose();
  }

  /** What is left of a closed document is its saved text, if it is in the workspace. */
  private noteClosed({ uri }: vscode.TextDocument): void {
    if (!this.files.has(uri.toString())) return;
    if (vscode.workspace.getWorkspaceFolder(uri) && uri.path.endsWith('.dp')) void this.load(uri);
    else this.remove(uri);
  }

  private async search(): Promise<void> {
    const uris = await vscode.workspace.findFiles('**/*.dp', '**/node_modules/**', MAX_FILES);
    await Promise.all(uris.map((uri) => this.load(uri)));
  }

  private async load(uri: vscode.Uri): Promise<void> {
    const isOpen = (): boolean =>
      vscode.workspace.textDocuments.some(
        (document) => document.uri.toString() === uri.toString() && this.noteDocument(document),
      );
    if (isOpen()) return;
    const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => undefined);
    if (isOpen()) return;
    if (bytes) this.note(uri, new TextDecoder().decode(bytes));
    else this.remove(uri);
  }

  private note(uri: vscode.Uri, source: string): ProblemFile {
    const key = uri.toString();
    const known = this.files.get(key);
    if (known?.source === source) return known;
    const id = uri.path.replace(/^.*\/|\.dp$/g, '');
    const file = { uri, id, source, ...checkProblem(id, source) };
    if (file.problem) this.addresses.set(file.problem, uri);
    this.files.set(key, file);
    this.changed.fire(key);
    return file;
  }

  private remove(uri: vscode.Uri): void {
    if (this.files.delete(uri.toString())) this.changed.fire(uri.toString());
  }
}

function problemIn({ problem, diagnostics: [first], source, id }: ProblemFile): Problem {
  if (problem) return problem;
  const line = source.slice(0, first.span.start).split('\n').length;
  throw new Refusal('bad-problem', t('{0}, line {1}: {2}', `${id}.dp`, line, first.message));
}
