import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Position } from '../../basics';
import type { BoardData } from '../../protocol';
import { Button } from '../controls/button';
import { ZOOM_STEP } from './camera';

interface Props {
  board: BoardData;
  onZoom(factor: number): void;
  onGoTo(cell: Position): void;
}

export function Navigator({ board, onZoom, onGoTo }: Props): JSX.Element {
  const { rows, cols, axes } = board;
  const isLine = axes.rowsAre === 'wrapped' || (axes.rowsAre === 'unnumbered' && rows === 1);

  function goTo({ key, currentTarget: input }: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    input.setCustomValidity('');
    if (key !== 'Enter') return;
    if (isLine) {
      const index = /^\s*\[?(\d+)\]?\s*$/.exec(input.value)?.[1];
      if (Number(index) < rows * cols)
        return onGoTo([Math.floor(Number(index) / cols), Number(index) % cols]);
      input.setCustomValidity(t('Type an index of the table.'));
      return void input.reportValidity();
    }
    const [row, col] = /^\s*[[(]?(\d+)[\s,]+(\d+)[\])]?\s*$/.exec(input.value)?.slice(1).map(Number) ?? [];
    if (row < rows && col < cols) return onGoTo([row, col]);
    input.setCustomValidity(t('Type a row from 0 to {0} and a column from 0 to {1}.', rows - 1, cols - 1));
    input.reportValidity();
  }

  return (
    <div class="navigator">
      <input
        type="text"
        aria-label={t('Go to cell')}
        title={t('Go to cell')}
        placeholder={isLine ? t('index') : t('row, column')}
        onKeyDown={goTo}
      />
      <Button bare icon="zoomOut" label={t('Zoom out')} onClick={() => onZoom(1 / ZOOM_STEP)} />
      <Button bare icon="zoomIn" label={t('Zoom in')} onClick={() => onZoom(ZOOM_STEP)} />
      <Button label={t('Fit')} onClick={() => onZoom(0)} />
    </div>
  );
}
