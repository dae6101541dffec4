// From a command to a solved grid in the panel.

import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Position } from '../basics';
import { readWhole } from '../input/find';
import type { FoundGrid } from '../input/grid';
import type { Inputs } from '../input/inputs';
import { paramsBeside } from '../problems/params';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import { acceptGrid, acceptParams } from '../solve/accept';
import type { Params } from '../solve/solution';
import { run } from '../work';
import { resultOf, type Result } from './api';
import { showingRefusals } from './messages';
import { askForParams, pickProblem } from './prompts';
import { Session } from './session';
import { DocumentOrigin, InputsOrigin, TextOrigin, type GridOrigin } from './origin';
import { spanOf } from './spans';
import type { Workspace } from './workspace';

export interface Request {
  /** An id, or anything else that `Library.named` takes. */
  problem?: string;
  params?: Params;
  /** Ask for the problem even if it is known. */
  ask?: boolean;
  /** The cell to select in the panel. */
  cell?: Position;
}

/** Solves the selection, or else the grid under the cursor. */
export function solveUnderCursor(workspace: Workspace, request: Request): Promise<Result | undefined> {
  // With the focus in the panel there is no active editor, but the one beside it is meant.
  const editors = vscode.window.visibleTextEditors;
  const editor =
    vscode.window.activeTextEditor ??
    editors.find(({ document }) => document === workspace.session?.document) ??
    editors.at(0);
  if (editor) return solveAt(workspace, editor.document, editor.selection, request);
  return showingRefusals(() => Promise.reject(noGrid()));
}

export function solveAt(
  workspace: Workspace,
  document: vscode.TextDocument,
  range: vscode.Range,
  request: Request,
): Promise<Result | undefined> {
  return showingRefusals(
    async () => solveSource(workspace, await sourceAt(workspace, document, range), request),
    document,
  );
}

/** Solves a grid that has no document. `name` says in the panel where it came from. */
export function solveText(
  workspace: Workspace,
  text: string,
  name: string,
  request: Request = {},
): Promise<Result | undefined> {
  return showingRefusals(() => solveSource(workspace, new TextOrigin(name, text), request));
}

/**
 * Shows inputs that have no text, and that can be edited in the panel. `name` says there where they came
 * from. Resolves once they are drawn.
 */
export async function showInputs(
  workspace: Workspace,
  problem: Problem,
  inputs: Inputs,
  name: string,
  form: FoundGrid['form'] = 'cells',
): Promise<Session> {
  const session = new Session(
    workspace,
    new InputsOrigin(name, problem, inputs, form),
    problem,
    acceptParams(problem, inputs),
  );
  await workspace.show(session);
  return session;
}

/** The panel's grid, or else the one under the cursor, solved and shown. Undefined once the user has been told why not. */
export async function sessionForComparing(
  workspace: Workspace,
  problemId?: string,
): Promise<Session | undefined> {
  const session = workspace.session;
  if (!session) return (await solveUnderCursor(workspace, { problem: problemId })) && workspace.session;
  return showingRefusals(async () => {
    const problem = problemId === undefined ? session.problem : await workspace.library.named(problemId);
    if (workspace.library.keyOf(problem) !== workspace.library.keyOf(session.problem))
      await session.setProblem(problem);
    return (await outcomeOf(session)) &&
      workspace.library.keyOf(problem) === workspace.library.keyOf(session.problem)
      ? session
      : undefined;
  });
}

async function sourceAt(
  workspace: Workspace,
  document: vscode.TextDocument,
  range: vscode.Range,
): Promise<GridOrigin> {
  const { version } = document;
  const text = document.getText();
  const selected = spanOf(document, range);
  const example = workspace.library.noteDocument(document) && /^example:.*?[[{("\d]/m.exec(text);
  // Finding a cell from the panel or with a double click selects it, and that is no grid of its own.
  const isSelection =
    !range.isEmpty &&
    !example &&
    !/^[^\s,;[{(]{1,24}$/.test(text.slice(selected.start, Math.min(selected.end, selected.start + 25)));
  const offset = example ? example.index + example[0].length - 1 : selected.start;
  const found = await run(
    isSelection ? readWhole(text, selected, document.languageId) : workspace.cache.gridAt(document, offset),
  );
  if (version !== document.version) return sourceAt(workspace, document, range);
  if (!found) throw noGrid();
  return new DocumentOrigin(workspace.cache, document, isSelection ? selected : found.span, isSelection, {
    found,
    text,
  });
}

function noGrid(): Refusal {
  return new Refusal(
    'no-grid',
    t('There is no grid here. Put the cursor on one, such as [[1, 2], [3, 4]], or select it.'),
  );
}

async function solveSource(
  workspace: Workspace,
  source: GridOrigin,
  request: Request,
): Promise<Result | undefined> {
  let session: Session | undefined;
  try {
    session = await startSession(workspace, source, request);
  } finally {
    if (!session) source.dispose();
  }
  if (!session) return undefined;
  const drawn = workspace.show(
    session,
    request.cell ? { focus: { board: 'input', at: request.cell }, closeUp: true } : {},
  );
  const result = await outcomeOf(session);
  await drawn;
  return result;
}

/** Refuses bad input before it can replace what the panel shows. */
async function startSession(
  workspace: Workspace,
  source: GridOrigin,
  request: Request,
): Promise<Session | undefined> {
  const { found, text } = await run(source.read());
  const { document } = source;
  const known = (): Promise<Problem | undefined> =>
    run(workspace.choices.problemFor(found, () => text, document));
  const name = request.problem ?? (document && workspace.library.noteDocument(document)?.uri.toString());
  const problem =
    name !== undefined
      ? await workspace.library.named(name)
      : ((request.ask ? undefined : ((await known()) ?? (await workspace.library.scan().then(known)))) ??
        (await pickProblem(workspace.library, found.grid)));
  if (!problem) return undefined;
  await run(acceptGrid(problem, found.grid)).catch((error) => {
    if (error instanceof Refusal && error.place.cell) error.place.span = found.spanOf(...error.place.cell);
    throw error;
  });

  const last = document && workspace.choices.recall(document, found.span);
  const inText = paramsBeside(problem, text, found.span);
  // A link from the hover keeps what the hover showed. A command goes back to the text's values.
  const kept = Object.entries(last?.key === workspace.library.keyOf(problem) ? last.params : {}).filter(
    ([name]) => request.cell || !Object.hasOwn(inText, name),
  );
  const given = { ...Object.fromEntries(kept), ...request.params };
  const asked = await askForParams(problem, { ...inText, ...given });
  if (!asked) return undefined;
  acceptParams(problem, { ...inText, ...given, ...asked });
  return new Session(workspace, source, problem, { ...given, ...asked });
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
