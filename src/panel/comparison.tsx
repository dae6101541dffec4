import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Verdict } from '../protocol';
import { change, host } from './connection';
import { Button } from './controls/button';
import { Icon } from './controls/icon';

const ICONS = { same: 'right', wrong: 'wrong', unrelated: 'info' } as const;

export function Comparison({ verdict }: { verdict: Verdict }): JSX.Element {
  const { outcome, sentence, cause, layouts, layout, firstWrong } = verdict;
  return (
    <section class={`notice comparison ${outcome}`} aria-label={t('Comparison')}>
      <Icon name={ICONS[outcome]} />
      <div>
        <p role="status">{sentence}</p>
        {cause && (
          <p class="cause">
            <Icon name="cause" />
            {cause}
          </p>
        )}
        <div class="row">
          {layouts.length > 0 && (
            <label class="layout">
              {t('Layout')}
              <select
                value={layout ?? -1}
                onChange={(event) => void host.chooseLayout(Number(event.currentTarget.value))}
              >
                {layout === null && (
                  <option value={-1} disabled>
                    {t('None fits')}
                  </option>
                )}
                {layouts.map((name, index) => (
                  <option value={index}>{name}</option>
                ))}
              </select>
            </label>
          )}
          {firstWrong && (
            <button class="link" onClick={() => change({ focus: firstWrong, closeUp: true })}>
              {t('Select the first wrong entry')}
            </button>
          )}
        </div>
      </div>
      <Button bare icon="close" label={t('Stop comparing')} onClick={() => void host.chooseLayout(null)} />
    </section>
  );
}
