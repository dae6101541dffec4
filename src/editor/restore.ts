import * as vscode from 'vscode';
import { problemNamed } from './library';
import { showingRefusals } from './messages';
import type { SavedSession } from './saved';
import { Session } from './session';
import { DocumentOrigin, TextOrigin, type GridOrigin } from './origin';

/** Undefined if the grid or its problem is gone. */
export async function restoreSession(saved: SavedSession): Promise<Session | undefined> {
  const problem = await showingRefusals(() => problemNamed(saved.problem));
  const source = problem && (await sourceOf(saved));
  return source && new Session(source, problem, saved.params);
}

async function sourceOf({ name, place, grid }: SavedSession): Promise<GridOrigin | undefined> {
  const document =
    place &&
    (await vscode.workspace.openTextDocument(vscode.Uri.parse(place.uri)).then(undefined, () => undefined));
  if (document && document.getText().length > place.span.start)
    return new DocumentOrigin(document, place.span, place.isSelection);
  return grid === undefined ? undefined : new TextOrigin(name, grid);
}
