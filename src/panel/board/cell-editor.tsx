import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Position } from '../../basics';
import { elementAt, type BoardData } from '../../protocol';
import { host } from '../connection';
import { centreOf, type Frame } from '../draw/frame';
import { around } from '../draw/surface';

interface Props {
  board: BoardData;
  frame: Frame;
  text: string;
  at: Position;
  onDone(): void;
}

/** A field over a cell of the input. Enter writes it to the source; Escape or leaving it does not. */
export function CellEditor({ board, frame, text, at, onDone }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current!.value = text;
    field.current!.focus();
    field.current!.select();
  }, [at, text]);
  const element = board.name === 'lists' ? elementAt(board, at) : undefined;

  function onKeyDown({
    key,
    isComposing,
    currentTarget: input,
  }: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
    if (key === 'Enter' && input.value !== text && (element ? input.value : input.value.trim()))
      void host.editCell(element?.at ?? at, input.value, element?.input);
    input.parentElement!.querySelector<HTMLElement>('[role=grid]')!.focus();
  }

  const { cell } = frame;
  const { x, y, ...size } = around(
    ...centreOf(frame, ...at),
    Math.max(cell.width, 48),
    Math.max(cell.height, 24),
  );
  const keep = (event: Event): void => event.stopPropagation();
  return (
    <input
      ref={field}
      class="cell-editor"
      aria-label={
        element
          ? t('New value for {0}', `${element.input}[${element.at[1]}]`)
          : t('New value for row {0}, column {1}', ...at)
      }
      style={{ left: x, top: y, ...size }}
      onKeyDown={onKeyDown}
      onBlur={onDone}
      onClick={keep}
      onDblClick={keep}
    />
  );
}
