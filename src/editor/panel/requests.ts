// The editor's answers to what the panel asks.

import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Host } from '../../protocol';
import { targetAt } from '../../view/focus';
import { inspectionOf } from '../../view/inspection';
import { toggled } from '../../view/walls';
import { run } from '../../work';
import { chooseProblem, editCell, retry, revealCell, setInput, showWhere } from '../actions';
import { notify, showStatus } from '../dialogs';
import { parseCell } from '../edits';
import { copyTable, savePicture } from './export';
import type { Presenter } from './presenter';

/**
 * `shown` gives the presenter of the moment, since one page shows one session after another, or none.
 * `focus` gives the panel the focus.
 */
export function requests(shown: () => Presenter | undefined, focus: () => void): Partial<Host> {
  /** A fault is shown to the user, as the page could do nothing with it. */
  async function acting(action: (presenter: Presenter) => unknown): Promise<void> {
    try {
      const presenter = shown();
      if (presenter) await action(presenter);
    } catch (error) {
      void notify('error', (error as Error).message);
    }
  }
  const patch: Host['patch'] = async (board, area) => {
    const served = shown()?.shown?.served[board];
    return served ? run(served.patch(area)) : null;
  };
  const step = (direction: 'undo' | 'redo'): Promise<void> =>
    acting(async ({ session }) => {
      await session.origin.step(direction);
      focus();
    });

  return {
    change: async (view) => shown()?.change(view),
    patch,
    watch(board, purpose, area) {
      shown()?.watches.set(board, purpose, area);
      return area ? patch(board, area) : Promise.resolve(null);
    },
    async inspect(spot) {
      const composition = shown()?.shown;
      if (!composition) return null;
      const { cache, context } = composition;
      return inspectionOf(context, await run(targetAt(cache, context.plane, spot)));
    },
    pictureAt: async (view) => shown()?.pictureAt(view) ?? null,
    chooseProblem: () => void acting(({ session }) => chooseProblem(session)),
    setParam: (name, value) => shown()?.session.give({ [name]: value }),
    setInput: (name, text) => acting(({ session }) => setInput(session, name, text)),
    editCell: (at, text, name) =>
      acting(({ session }) => {
        const input = name ?? session.problem.grid!;
        return editCell(
          session,
          { input, at },
          parseCell(text, typeof session.current?.inputs[input] === 'string'),
        );
      }),
    toggleWall: (at) =>
      acting(({ session }) =>
        editCell(session, { input: session.problem.grid!, at }, toggled(session.solved!, at)),
      ),
    revealCell: (at, name) =>
      void acting(({ session }) => revealCell(session, { input: name ?? session.problem.grid!, at })),
    undo: () => step('undo'),
    redo: () => step('redo'),
    showWhere: () => void acting(({ session }) => showWhere(session)),
    async copyText(text) {
      await vscode.env.clipboard.writeText(text);
      showStatus(t('Copied to the clipboard.'));
    },
    chooseLayout: (layout) => acting((presenter) => chooseLayout(presenter, layout)),
    copyTable: (format) => acting((presenter) => copyTable(presenter, format)),
    savePicture: (format, bytes) => acting((presenter) => savePicture(presenter, format, bytes)),
    cancel: () => shown()?.cancel(),
    retry: () =>
      void acting((presenter) =>
        presenter.session.status.kind === 'stale' ? retry(presenter.session) : presenter.refresh(),
      ),
  };
}

async function chooseLayout(presenter: Presenter, layout: number | null): Promise<void> {
  const cache = presenter.shown?.cache;
  if (!cache?.comparison) return;
  if (layout === null) cache.comparison.dismiss();
  const comparison = layout === null ? undefined : await run(cache.comparison.withLayout(layout));
  if (presenter.session.solved === cache.solved) await presenter.compare(comparison);
}
