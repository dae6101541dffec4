// A workspace of the tests' own, beside the extension's, so that they can look at its session.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { solveAt } from '../../src/editor/open';
import { Workspace } from '../../src/editor/workspace';
import { activate, unasked } from './documents';

/** `stored` outlasts the workspace, as VS Code's storage outlasts a window. */
export async function newWorkspace(stored = {}) {
  await activate();
  const workspaceState = {
    get: (key, otherwise) => (key in stored ? JSON.parse(stored[key]) : otherwise),
    update: async (key, value) => (stored[key] = JSON.stringify(value)),
  };
  const { extensionUri } = vscode.extensions.getExtension('grid-dp.grid-dp');
  return new Workspace({ extensionUri, workspaceState }, undefined);
}

export const solveIn = (workspace, { document, selection }, request = {}) =>
  unasked(solveAt(workspace, document, selection, request));

/** The session's problem and answer, or why it is out of date. */
export async function shown(session) {
  while (session.status.kind === 'working') await session.settled;
  const { status, solved } = session;
  return status.kind === 'stale' ? status.message : `${solved.solution.problem.id} ${solved.solution.answer}`;
}

/** For what follows from an event of the file system, which comes in its own time. */
export async function comesToShow(workspace, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.equal;
  for (const deadline = Date.now() + 30_000; ; await new Promise((resume) => setTimeout(resume, 25))) {
    try {
      return check(await shown(workspace.session), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export function applyChanges(document, changes) {
  return changes.reduce(async (done, { rangeOffset, rangeLength, text }) => {
    await done;
    const edit = new vscode.WorkspaceEdit();
    const [start, end] = [rangeOffset, rangeOffset + rangeLength].map((at) => document.positionAt(at));
    edit.replace(document.uri, new vscode.Range(start, end), text);
    await vscode.workspace.applyEdit(edit);
  }, undefined);
}
