import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Verdict } from '../protocol';
import { change, host } from './connection';
import { Button } from './controls/button';
import { Icon } from './controls/icon';

const ICONS = { same: 'right', wrong: 'wrong', unrelated: 'info' } as const;

export function Comparison({ verdict }: { verdict: Verdict }): JSX.Element {
  const { outcome, tentative, sentence, cause, layouts, layout, firstWrong } = verdict;
  const [listsLayouts, setListsLayouts] = useState(false);
  const hasChoice = layouts.length > (layout === null ? 0 : 1);
  return (
    <section class={`notice comparison ${outcome}`} aria-label={t('Comparison')}>
      <Icon name={tentative && outcome === 'same' ? 'info' : ICONS[outcome]} />
      <div>
        <p role="status">{withCode(sentence)}</p>
        {cause && (
          <p class="cause">
            <Icon name="cause" />
            <span>{withCode(cause)}</span>
          </p>
        )}
        <div class="row">
          {hasChoice && !listsLayouts && (
            <button class="link" onClick={() => setListsLayouts(true)}>
              {t('Line it up another way…')}
            </button>
          )}
          {hasChoice && listsLayouts && (
            <label class="layout">
              {t('Layout')}
              <select
                ref={focusOnce}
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

/** The list takes the place of the link that was pressed, and so its focus. */
function focusOnce(list: HTMLSelectElement | null): void {
  if (list) queueMicrotask(() => list.focus());
}

/** Sets what stands between backticks as code. */
function withCode(sentence: string): (JSX.Element | string)[] {
  return sentence.split(/`([^`]+)`/).map((piece, at) => (at % 2 ? <code>{piece}</code> : piece));
}
