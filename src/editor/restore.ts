import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Saved, View } from '../protocol';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import { inputsFromPlain } from '../solve/inputs';
import { run } from '../work';
import { exampleIn } from './example';
import { DocumentOrigin } from './origin/document-origin';
import { InputsOrigin } from './origin/inputs-origin';
import type { Origin } from './origin/origin';
import { upgraded, type SavedSession } from './saved';
import { Session } from './session';
import { anchorAt, findAgain, overlaps, type Anchor } from './tracking/anchor';
import type { Workspace } from './workspace';

/** Brings the panel back after a window reload, or closes it if its inputs are gone. */
export async function restorePanel(
  workspace: Workspace,
  webview: vscode.WebviewPanel,
  state: unknown,
): Promise<void> {
  const saved = state as Saved<Parameters<typeof upgraded>[0]> | undefined;
  if (!saved?.session || workspace.panel.isOpen) return void webview.dispose();
  workspace.panel.adopt(webview);
  void restoreWhenReady(workspace, upgraded(saved.session), saved.view, () => webview.dispose());
}

/** While the problem's file has an error, the panel names it and waits. */
async function restoreWhenReady(
  workspace: Workspace,
  saved: SavedSession,
  view: View,
  close: () => void,
): Promise<void> {
  const { panel, library } = workspace;
  const isWanted = (): boolean => panel.isOpen && !workspace.session;
  while (isWanted()) {
    try {
      const session = await restoreSession(workspace, saved);
      if (!isWanted()) return session?.dispose();
      if (!session) return close();
      workspace.setSession(session);
      return await panel.change(view);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isWanted()) void panel.publish({ status: { kind: 'stale', message: error.message } });
      await firstOf<unknown>(library.onDidChange, workspace.onDidReplaceSession, panel.onDidClose);
    }
  }
}

/** Undefined if the inputs are gone. Refuses a problem whose file is broken or gone. */
export async function restoreSession(
  workspace: Workspace,
  saved: SavedSession,
): Promise<Session | undefined> {
  const address = saved.place && vscode.Uri.parse(saved.place.uri);
  // This comes first, as the problem's own file may be the untitled one.
  const document =
    address && (await vscode.workspace.openTextDocument(address).then(undefined, () => undefined));
  await workspace.library.scan();
  const problem = await workspace.library.named(saved.choice.key);
  const origin = (document && originIn(workspace, document, saved)) ?? (await copyOf(problem, saved));
  return origin && new Session(workspace, origin, problem, saved.choice);
}

/** A file is followed even if the inputs are not found in it, and the panel then says so. */
function originIn(
  workspace: Workspace,
  document: vscode.TextDocument,
  { place, inputs }: SavedSession,
): Origin | undefined {
  const text = document.getText();
  const example = workspace.library.noteDocument(document) && exampleIn(text);
  let anchor: Anchor | undefined;
  if ('span' in place!) {
    if (place.span.start >= text.length) return undefined;
    anchor =
      example && overlaps(example, place.span) ? undefined : anchorAt(text, place.span, place.isSelection);
  } else anchor = place!.anchor && findAgain(place!.anchor, text);
  const isGone = anchor ? anchor.isLost || !text : !example;
  return isGone && document.isUntitled && inputs
    ? undefined
    : new DocumentOrigin(workspace, document, anchor);
}

async function copyOf(
  problem: Problem,
  { name, place, inputs, form }: SavedSession,
): Promise<Origin | undefined> {
  if (!inputs) return undefined;
  const named = problem.grid ? { ...inputs, [problem.grid]: inputs.grid } : inputs;
  const values = await run(inputsFromPlain(problem, named));
  return new InputsOrigin(place ? t('{0} (copy)', name) : name, values, problem.grid, form);
}

function firstOf<T>(...events: vscode.Event<T>[]): Promise<void> {
  return new Promise((resolve) => {
    const listeners: vscode.Disposable = vscode.Disposable.from(
      ...events.map((event) =>
        event(() => {
          listeners.dispose();
          resolve();
        }),
      ),
    );
  });
}
