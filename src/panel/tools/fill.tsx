import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { FillStep, Order, View } from '../../protocol';
import { change } from '../connection';
import { Choice } from '../controls/choice';
import { Transport } from './transport';

export function Fill({ view, fill }: { view: View; fill: FillStep }): JSX.Element {
  const names = {
    program: t('Your program'),
    'bottom-up': t('Bottom-up'),
    'borders-first': t('Borders first'),
    'top-down': t('Top-down'),
  };
  return (
    <>
      <Transport step={view.step} length={fill.length} />
      <div class="row">
        <p class="figure">{eventOf(fill)}</p>
        <Choice<Order>
          label={t('Order')}
          options={fill.orders.map((order) => [order, names[order]])}
          chosen={view.order}
          onChoose={(order) => change({ order, step: 0 })}
        />
      </div>
      {view.order === 'top-down' && (
        <div class="row calls">
          <span>{t('Call stack ({0})', fill.depth)}</span>
          <ol aria-label={t('Calls, innermost first')}>
            {fill.stack.map((label) => (
              <li>{label}</li>
            ))}
          </ol>
          <span>{t('Memo hits: {0}', fill.hits)}</span>
        </div>
      )}
      {fill.neverCalled && <p class="hint">{fill.neverCalled}</p>}
    </>
  );
}

export function eventOf({ kind, label, write }: FillStep): string {
  if (write) return t('Line {0} writes {1} = {2}', write.line, label, write.text);
  if (kind === 'call') return t('Calls {0}', label);
  return kind === 'hit' ? t('Finds {0} in the memo', label) : t('Fills {0}', label);
}
