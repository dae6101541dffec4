import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { isPractising, type Inspection, type Scene } from '../protocol';
import { Arithmetic, Clues, Formula } from './arithmetic';
import { host } from './connection';
import { Button } from './controls/button';

/** Explains the inspected cell, or else the problem and its recurrence. */
export function Inspector({ scene }: { scene: Scene }): JSX.Element {
  const { inspection, heading, summary, view } = scene;
  const practising = isPractising(scene);
  return (
    <section class="inspector" aria-label={t('Explanation')} tabIndex={0}>
      {inspection ? (
        <>
          <Title inspection={inspection} practising={practising} judged={scene.input?.axes.first === 1} />
          {inspection.own && (
            <p class={inspection.own.wrong ? 'own wrong' : 'own'}>{inspection.own.sentence}</p>
          )}
          {inspection.entry &&
            (practising ? <Clues entry={inspection.entry} /> : <Arithmetic entry={inspection.entry} />)}
          {inspection.entry && <Formula text={inspection.entry.formula} means={inspection.entry.means} />}
        </>
      ) : (
        <>
          {heading?.about && <p>{heading.about}</p>}

          {scene.table && (
            <Formula text={summary!.tables[view.table ?? 0]?.formula} means={scene.table.means} />
          )}
          <p class="hint">
            {t('Point at a cell, or select it, to see how its value comes about.')}{' '}
            {scene.table?.canProject &&
              !view.slice &&
              t('Each cell shows the best of the entries that stand on it. Move the slider to see them all.')}
          </p>
        </>
      )}
    </section>
  );
}

interface TitleProps {
  inspection: Inspection;
  practising: boolean;
  /** The input is the judge's list of puddles, each a column and a row from 1. */
  judged: boolean;
}

function Title({ inspection, practising, judged }: TitleProps): JSX.Element {
  const { cells, entry, input, onRoute } = inspection;
  const facts = [
    ...new Set(cells.map(([row, col]) => t('row {0}, column {1}', row, col))),
    judged && cells.length === 1 && t('[{0}, {1}] to the judge', cells[0][1] + 1, cells[0][0] + 1),
    input !== null && t('input {0}', input),
    onRoute && !practising && t('on the path'),
  ];
  return (
    <div class="title">
      {entry && (
        <h2>
          {entry.label} = {practising ? '?' : entry.value}
        </h2>
      )}
      <span class="facts">{facts.filter(Boolean).join(' · ')}</span>
      {cells.length > 0 && (
        <Button
          bare
          icon="source"
          label={t('Show in the source')}
          onClick={() => void host.revealCell(cells[0])}
        />
      )}
    </div>
  );
}
