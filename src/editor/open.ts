// From a command to a solved grid in the panel.

import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Position } from '../basics';
import { readWhole } from '../input/find';
import { paramsBeside } from '../problems/params';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import { acceptGrid, acceptParams } from '../solve/accept';
import type { Params } from '../solve/solution';
import { run } from '../work';
import { resultOf, type Result } from './api';
import { gridAt } from './cache';
import { knownProblemFor, recall } from './choices';
import { keyOf, noteDocument, problemNamed, scanWorkspace } from './library';
import { showingRefusals } from './messages';
import { currentSession, showPanel } from './panel/panel';
import { askForParams, pickProblem } from './prompts';
import { Session } from './session';
import { DocumentOrigin, TextOrigin, type GridOrigin } from './origin';
import { spanOf } from './spans';

export interface Request {
  /** An id, or anything else that `problemNamed` takes. */
  problem?: string;
  params?: Params;
  /** Ask for the problem even if it is known. */
  ask?: boolean;
  /** The cell to select in the panel. */
  cell?: Position;
}

/** Solves the selection, or else the grid under the cursor. */
export function solveUnderCursor(extensionUri: vscode.Uri, request: Request): Promise<Result | undefined> {
  // With the focus in the panel there is no active editor, but the one beside it is meant.
  const editors = vscode.window.visibleTextEditors;
  const editor =
    vscode.window.activeTextEditor ??
    editors.find(({ document }) => document === currentSession()?.document) ??
    editors.at(0);
  if (editor) return solveAt(extensionUri, editor.document, editor.selection, request);
  return showingRefusals(() => Promise.reject(noGrid()));
}

export function solveAt(
  extensionUri: vscode.Uri,
  document: vscode.TextDocument,
  range: vscode.Range,
  request: Request,
): Promise<Result | undefined> {
  return showingRefusals(
    async () => solveSource(extensionUri, await sourceAt(document, range), request),
    document,
  );
}

/** Solves a grid that has no document. `name` says in the panel where it came from. */
export function solveText(
  extensionUri: vscode.Uri,
  text: string,
  name: string,
  request: Request = {},
): Promise<Result | undefined> {
  return showingRefusals(() => solveSource(extensionUri, new TextOrigin(name, text), request));
}

/** The panel's grid, or else the one under the cursor, solved and shown. Undefined once the user has been told why not. */
export async function sessionForComparing(
  extensionUri: vscode.Uri,
  problemId?: string,
): Promise<Session | undefined> {
  const session = currentSession();
  if (!session) return (await solveUnderCursor(extensionUri, { problem: problemId })) && currentSession();
  return showingRefusals(async () => {
    const problem = problemId === undefined ? session.problem : await problemNamed(problemId);
    if (keyOf(problem) !== keyOf(session.problem)) await session.setProblem(problem);
    return (await outcomeOf(session)) && keyOf(problem) === keyOf(session.problem) ? session : undefined;
  });
}

async function sourceAt(document: vscode.TextDocument, range: vscode.Range): Promise<GridOrigin> {
  const { version } = document;
  const text = document.getText();
  const selected = spanOf(document, range);
  const example = noteDocument(document) && /^example:.*?[[{("\d]/m.exec(text);
  // Finding a cell from the panel or with a double click selects it, and that is no grid of its own.
  const isSelection =
    !range.isEmpty &&
    !example &&
    !/^[^\s,;[{(]{1,24}$/.test(text.slice(selected.start, Math.min(selected.end, selected.start + 25)));
  const offset = example ? example.index + example[0].length - 1 : selected.start;
  const found = await run(
    isSelection ? readWhole(text, selected, document.languageId) : gridAt(document, offset),
  );
  if (version !== document.version) return sourceAt(document, range);
  if (!found) throw noGrid();
  return new DocumentOrigin(document, isSelection ? selected : found.span, isSelection, { found, text });
}

function noGrid(): Refusal {
  return new Refusal(
    'no-grid',
    t('There is no grid here. Put the cursor on one, such as [[1, 2], [3, 4]], or select it.'),
  );
}

async function solveSource(
  extensionUri: vscode.Uri,
  source: GridOrigin,
  request: Request,
): Promise<Result | undefined> {
  let session: Session | undefined;
  try {
    session = await startSession(source, request);
  } finally {
    if (!session) source.dispose();
  }
  if (!session) return undefined;
  const drawn = showPanel(extensionUri, session, { cell: request.cell });
  const result = await outcomeOf(session);
  await drawn;
  return result;
}

/** Refuses bad input before it can replace what the panel shows. */
async function startSession(source: GridOrigin, request: Request): Promise<Session | undefined> {
  const { found, text } = await run(source.read());
  const { document } = source;
  const known = (): Promise<Problem | undefined> => run(knownProblemFor(found, () => text, document));
  const name = request.problem ?? (document && noteDocument(document)?.uri.toString());
  const problem =
    name !== undefined
      ? await problemNamed(name)
      : ((request.ask ? undefined : ((await known()) ?? (await scanWorkspace().then(known)))) ??
        (await pickProblem(found.grid)));
  if (!problem) return undefined;
  await run(acceptGrid(problem, found.grid)).catch((error) => {
    if (error instanceof Refusal && error.place.cell) error.place.span = found.spanOf(...error.place.cell);
    throw error;
  });

  const last = document && recall(document, found.span);
  const inText = paramsBeside(problem, text, found.span);
  // A link from the hover keeps what the hover showed. A command goes back to the text's values.
  const kept = Object.entries(last?.key === keyOf(problem) ? last.params : {}).filter(
    ([name]) => request.cell || !Object.hasOwn(inText, name),
  );
  const given = { ...Object.fromEntries(kept), ...request.params };
  const asked = await askForParams(problem, { ...inText, ...given });
  if (!asked) return undefined;
  acceptParams(problem, { ...inText, ...given, ...asked });
  return new Session(source, problem, { ...given, ...asked });
}

/** Waits out any edits. Undefined if the session was cancelled or closed; throws if it was refused. */
async function outcomeOf(session: Session): Promise<Result | undefined> {
  const { settled } = session;
  const refusal = await settled;
  if (settled !== session.settled) return outcomeOf(session);
  if (refusal) throw refusal;
  const { solved, status } = session;
  return solved && status.kind === 'current' ? resultOf(solved.solution, solved.route) : undefined;
}
