// The editor's answers to what the panel asks.
import { t } from '@vscode/l10n';
import type { Cell } from '../../input/grid';
import type { Host } from '../../protocol';
import { Refusal } from '../../refusal';
import { run } from '../../work';
import { notify } from '../dialogs';
import { copyTable, savePicture } from './export';
import { targetAt } from '../../view/focus';
import { inspectionOf } from '../../view/inspection';
import type { Presenter } from './presenter';

import { toggled } from '../../view/walls';

/** `shown` gives the presenter of the moment, since one page shows one session after another, or none. */
export function requests(shown: () => Presenter | undefined): Partial<Host> {
  const current = (): Presenter => shown()!;
  const patch: Host['patch'] = async (board, area) => {
    const served = shown()?.shown?.served[board];
    return served ? run(served.patch(area)) : null;
  };
  return {
    change: async (view) => shown()?.change(view),
    patch,
    watch(board, purpose, area) {
      shown()?.watches.set(board, purpose, area);
      return area ? patch(board, area) : Promise.resolve(null);
    },
    async inspect(spot) {
      const { shown } = current();
      return shown
        ? inspectionOf(shown.context, await run(targetAt(shown.study, shown.context.plane, spot)))
        : null;
    },
    chooseProblem: () => void current().session.chooseProblem(),
    setParam: (name, value) => current().session.setParam(name, value),
    editCell: (cell, text) => reporting(() => current().session.editCell(cell, parseCell(text))),
    toggleWall: (cell) => current().session.editCell(cell, toggled(current().session.solved!, cell)),
    revealCell: (cell) => void current().session.revealCell(cell),
    chooseLayout: (layout) => reporting(() => chooseLayout(current(), layout)),
    copyTable: (format) => reporting(() => copyTable(current(), format)),
    savePicture: (format, bytes) => reporting(() => savePicture(current(), format, bytes)),
    cancel: () => current().cancel(),
    retry: () =>
      void (current().session.status.kind === 'stale' ? current().session.retry() : current().refresh()),
  };
}

async function reporting(action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    void notify('error', (error as Error).message);
  }
}

function parseCell(typed: string): Cell {
  const text = typed.trim().replace('−', '-');
  if (/^[-+]?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text) + 0;
  if ([...text].length === 1) return text;
  throw new Refusal('bad-cell', t('A cell holds a whole number of 15 digits at most, or one symbol.'));
}

async function chooseLayout(presenter: Presenter, layout: number | null): Promise<void> {
  const study = presenter.shown?.study;
  if (!study?.comparison) return;
  if (layout === null) study.comparison.dismiss();
  const comparison = layout === null ? undefined : await run(study.comparison.withLayout(layout));
  if (presenter.session.solved === study.solved) await presenter.compare(comparison);
}
