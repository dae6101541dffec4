// The one panel, and the session that it shows.
import { ViewColumn, window, type Uri, type WebviewPanel } from 'vscode';
import type { Position } from '../../basics';
import type { Comparison } from '../../compare/comparison';
import { FIRST_VIEW, type Saved, type View } from '../../protocol';
import { restoreSession } from '../restore';
import type { SavedSession } from '../saved';
import type { Session } from '../session';
import { Channel } from './channel';
import { pageOf } from './page';
import { Presenter } from './presenter';
import { requests } from './requests';

interface Open {
  panel: WebviewPanel;
  channel: Channel;
  presenter: Presenter;
}

const PAGE_OPTIONS = { enableScripts: true, localResourceRoots: [] };

let open: Open | undefined;

export function currentSession(): Session | undefined {
  return open?.presenter.session;
}

/**
 * Shows the session beside the editor, and from then on owns it. Resolves once its solution is drawn,
 * or it has gone stale, or it is no longer the one on show.
 */
export async function showPanel(
  extensionUri: Uri,
  session: Session,
  { cell }: { cell?: Position } = {},
): Promise<void> {
  if (open) reveal(open.panel);
  else {
    const beside = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const options = { ...PAGE_OPTIONS, retainContextWhenHidden: true };
    adopt(
      extensionUri,
      window.createWebviewPanel('gridDp.panel', 'Grid DP', beside, options),
      session,
      FIRST_VIEW,
    );
  }
  if (session !== currentSession()) replaceSession(open!, session);
  const { channel, presenter } = open!;
  const drawn = channel.drawn();
  void presenter.change(cell ? { focus: { board: 'input', at: cell }, closeUp: true } : {});
  return drawn;
}

/** Draws a comparison with the current session's solution, or takes it away. */
export async function showComparison(comparison: Comparison | undefined): Promise<void> {
  if (!open) return;
  if (comparison) reveal(open.panel);
  const drawn = open.channel.drawn();
  void open.presenter.compare(comparison);
  if (comparison || open.panel.visible) return drawn;
}

/** Brings a panel back after a window reload, or closes it if its grid is gone. */
export async function restorePanel(extensionUri: Uri, panel: WebviewPanel, state: unknown): Promise<void> {
  const saved = state as Saved<SavedSession> | undefined;
  let closed = false;
  panel.onDidDispose(() => (closed = true));
  const session = saved && !open ? await restoreSession(saved.session) : undefined;
  if (!session || open || closed) {
    session?.dispose();
    panel.dispose();
    return;
  }
  panel.webview.options = PAGE_OPTIONS;
  void adopt(extensionUri, panel, session, { ...FIRST_VIEW, ...saved!.view }).presenter.refresh();
}

/** Never over the editor that the user is working in. */
function reveal(panel: WebviewPanel): void {
  if (panel.visible) return;
  const covers = panel.viewColumn === window.activeTextEditor?.viewColumn;
  panel.reveal(covers ? ViewColumn.Beside : panel.viewColumn, true);
}

function adopt(extensionUri: Uri, panel: WebviewPanel, session: Session, view: View): Open {
  const channel = new Channel(
    panel,
    requests(() => adopted.presenter),
  );
  const adopted: Open = { panel, channel, presenter: new Presenter(session, view, channel) };
  panel.onDidChangeViewState(() => panel.visible || channel.release());
  panel.onDidDispose(() => {
    open = undefined;
    channel.dispose();
    adopted.presenter.dispose();
  });
  void pageOf(extensionUri).then((page) => {
    if (open === adopted) panel.webview.html = page;
  });
  return (open = adopted);
}

function replaceSession(shown: Open, session: Session): void {
  shown.presenter.dispose();
  shown.channel.release();
  shown.presenter = new Presenter(session, FIRST_VIEW, shown.channel);
}
