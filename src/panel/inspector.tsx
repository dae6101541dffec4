import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { isPractising, isUnfinished, type Inspection, type Scene } from '../protocol';
import { Arithmetic, Clues } from './arithmetic';
import { host } from './connection';
import { Button } from './controls/button';
import { Recurrence } from './recurrence';

/** Explains the inspected cell, or else the problem, and gives the recurrence. */
export function Inspector({ scene }: { scene: Scene }): JSX.Element {
  const { inspection, heading, summary, view } = scene;
  const practising = isPractising(scene);
  const entry = inspection?.entry;
  const table = summary!.tables[entry?.table ?? view.table ?? 0];
  return (
    <section class="inspector" aria-label={t('Explanation')} tabIndex={0}>
      {inspection ? (
        <Title {...{ inspection, practising }} unfinished={isUnfinished(scene)} />
      ) : (
        heading?.about && <p>{heading.about}</p>
      )}
      {inspection?.own && <p class={inspection.own.wrong ? 'own wrong' : 'own'}>{inspection.own.sentence}</p>}
      {entry && (practising ? <Clues entry={entry} /> : <Arithmetic entry={entry} />)}
      {table && (
        <Recurrence recurrence={table.recurrence} applying={practising ? null : (entry?.case ?? null)} />
      )}
      {!inspection && (
        <p class="hint">{t('Point at a cell, or select it, to see how its value comes about.')}</p>
      )}
    </section>
  );
}

interface TitleProps {
  inspection: Inspection;
  practising: boolean;
  unfinished: boolean;
}

function Title({ inspection, practising, unfinished }: TitleProps): JSX.Element {
  const { facts, source, entry, onRoute } = inspection;
  return (
    <div class="title">
      {entry && (
        <h2>
          {entry.label} = {practising ? '?' : (entry.value ?? '?')}
        </h2>
      )}
      <span class="facts">
        {[...facts, ...(onRoute && !unfinished ? [t('on the path')] : [])].join(' · ')}
      </span>
      {source && (
        <Button
          bare
          icon="source"
          label={t('Show in the source')}
          onClick={() => void host.revealCell(source.at, source.input)}
        />
      )}
    </div>
  );
}
