import * as vscode from 'vscode';
import type { Saved } from '../protocol';
import { showingRefusals } from './messages';
import type { SavedSession } from './saved';
import { Session } from './session';
import { DocumentOrigin, TextOrigin, type GridOrigin } from './origin';
import type { Workspace } from './workspace';

/** Brings the panel back after a window reload, or closes it if its grid or its problem is gone. */
export async function restorePanel(
  workspace: Workspace,
  webview: vscode.WebviewPanel,
  state: unknown,
): Promise<void> {
  const saved = state as Saved<SavedSession> | undefined;
  let closed = false;
  webview.onDidDispose(() => (closed = true));
  const session = saved && (await restoreSession(workspace, saved.session));
  if (!session || workspace.panel.isOpen || closed) {
    session?.dispose();
    webview.dispose();
    return;
  }
  workspace.panel.adopt(webview);
  workspace.setSession(session);
  void workspace.panel.change(saved.view);
}

async function restoreSession(workspace: Workspace, saved: SavedSession): Promise<Session | undefined> {
  const problem = await showingRefusals(() => workspace.library.named(saved.problem));
  const source = problem && (await sourceOf(workspace, saved));
  return source && new Session(workspace, source, problem, saved.params);
}

async function sourceOf(
  { cache }: Workspace,
  { name, place, grid }: SavedSession,
): Promise<GridOrigin | undefined> {
  const document =
    place &&
    (await vscode.workspace.openTextDocument(vscode.Uri.parse(place.uri)).then(undefined, () => undefined));
  if (document && document.getText().length > place.span.start)
    return new DocumentOrigin(cache, document, place.span, place.isSelection);
  return grid === undefined ? undefined : new TextOrigin(name, grid);
}
