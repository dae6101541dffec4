import * as vscode from 'vscode';
import { problemNamed } from './library';
import { showingRefusals } from './messages';
import type { SavedSession } from './saved';
import { Session } from './session';
import { DocumentSource, TextSource, type Source } from './source';

/** Undefined if the grid or its problem is gone. */
export async function restoreSession(saved: SavedSession): Promise<Session | undefined> {
  const problem = await showingRefusals(() => problemNamed(saved.problem));
  const source = problem && (await sourceOf(saved));
  return source && new Session(source, problem, saved.params);
}

async function sourceOf({ name, place, grid }: SavedSession): Promise<Source | undefined> {
  const document =
    place &&
    (await vscode.workspace.openTextDocument(vscode.Uri.parse(place.uri)).then(undefined, () => undefined));
  if (document && document.getText().length > place.span.start)
    return new DocumentSource(document, place.span, place.isSelection);
  return grid === undefined ? undefined : new TextSource(name, grid);
}
