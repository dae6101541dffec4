// Every problem that can be chosen: the built-in ones, and the user's .dp files.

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
const files = new Map<string, ProblemFile>();
const origins = new WeakMap<Problem, vscode.Uri>();
const changed = new vscode.EventEmitter<string>();
let watcher: vscode.FileSystemWatcher | undefined;
let scanned: Promise<void> | undefined;

/** Fires with a problem's key when its file changes. */
export const onDidChangeProblem = changed.event;

/** What finds the problem again: a built-in one's id, or its file's address. */
export function keyOf(problem: Problem): string {
  return origins.get(problem)?.toString() ?? problem.id;
}

export function fileOf(problem: Problem): vscode.Uri | undefined {
  return origins.get(problem);
}

/** The problems as far as they are known by now, built-in ones first. */
export function knownProblems(): Problem[] {
  void scanWorkspace();
  return [...builtInProblems(), ...knownFiles().flatMap(({ problem }) => problem ?? [])];
}

export function knownFiles(): ProblemFile[] {
  for (const document of vscode.workspace.textDocuments) noteDocument(document);
  return [...files.values()];
}

/** The workspace is searched when a problem is first looked for, and watched from then on. */
export function scanWorkspace(): Promise<void> {
  return (scanned ??= search());
}

/**
 * Takes a key, an id, or a path in the workspace. A built-in problem keeps its id, so a file
 * of the same name goes by `name.dp`. The file is read afresh, as the watcher may lag.
 */
export async function problemNamed(name: string): Promise<Problem> {
  if (BUILT_IN_IDS.includes(name)) return builtInProblem(name)!;
  const named = (): ProblemFile[] =>
    knownFiles().filter(({ uri, id }) =>
      [uri.toString(), id, `${id}.dp`, vscode.workspace.asRelativePath(uri)].includes(name),
    );
  await Promise.all(named().map(({ uri }) => load(uri)));
  if (!named().length) await (scanned = search());

  const matches = named();
  if (matches.length === 1) return problemIn(matches[0]);
  const paths = matches.map(({ uri }) => vscode.workspace.asRelativePath(uri)).join(', ');
  const message = paths
    ? t('Several files are called “{0}”. Give one of these paths: {1}.', name, paths)
    : t('There is no problem called “{0}”.', name);
  throw new Refusal('unknown-problem', message);
}

function problemIn({ problem, diagnostics: [first], source, id }: ProblemFile): Problem {
  if (problem) return problem;
  const line = source.slice(0, first.span.start).split('\n').length;
  throw new Refusal('bad-problem', t('{0}, line {1}: {2}', `${id}.dp`, line, first.message));
}

/** Takes in an open .dp document's text. Undefined for other documents, old revisions included. */
export function noteDocument(document: vscode.TextDocument): ProblemFile | undefined {
  const isProblem = document.languageId === LANGUAGE && document.uri.scheme !== 'git' && !document.isClosed;
  return isProblem ? note(document.uri, document.getText()) : undefined;
}

/** What is left of a closed document is its saved text, if it is in the workspace. */
export function noteClosed({ uri }: vscode.TextDocument): void {
  if (!files.has(uri.toString())) return;
  if (vscode.workspace.getWorkspaceFolder(uri) && uri.path.endsWith('.dp')) void load(uri);
  else remove(uri);
}

export function stopWatching(): void {
  watcher?.dispose();
}

async function search(): Promise<void> {
  if (!watcher) {
    watcher = vscode.workspace.createFileSystemWatcher('**/*.dp');
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) event(load);
  }
  await Promise.all((await vscode.workspace.findFiles('**/*.dp', '**/node_modules/**', MAX_FILES)).map(load));
}

async function load(uri: vscode.Uri): Promise<void> {
  const isOpen = (): boolean =>
    vscode.workspace.textDocuments.some(
      (document) => document.uri.toString() === uri.toString() && noteDocument(document),
    );
  if (isOpen()) return;
  const bytes = await vscode.workspace.fs.readFile(uri).then(undefined, () => undefined);
  if (isOpen()) return;
  if (bytes) note(uri, new TextDecoder().decode(bytes));
  else remove(uri);
}

function note(uri: vscode.Uri, source: string): ProblemFile {
  const key = uri.toString();
  const known = files.get(key);
  if (known?.source === source) return known;
  const id = uri.path.replace(/^.*\/|\.dp$/g, '');
  const file = { uri, id, source, ...checkProblem(id, source) };
  if (file.problem) origins.set(file.problem, uri);
  files.set(key, file);
  changed.fire(key);
  return file;
}

function remove(uri: vscode.Uri): void {
  if (files.delete(uri.toString())) changed.fire(uri.toString());
}
