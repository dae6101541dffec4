import { t } from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import type { Scene, BoardData } from '../../protocol';
import { change } from '../connection';
import { Button } from '../controls/button';
import { Choice } from '../controls/choice';
import { Slider } from '../controls/slider';
import { headerWidth } from '../draw/frame';

interface Props {
  scene: Scene;
  board: BoardData;
  /** The boards beside this one, whose cells must start at the same height. */
  levelWith: BoardData[];
  children: ComponentChildren;
}

const LINE_HEIGHT = 28;

export function heightOfCaption({ sliders }: BoardData): number {
  return LINE_HEIGHT * (1 + sliders.length);
}

/** A board's name, with a switch between tables and a slider for each index that it does not show. */
export function Caption({ scene, board, levelWith, children }: Props): JSX.Element {
  const { view, summary } = scene;
  const own = board.name === 'mine';
  const wanted = own ? view.ownSlice : view.slice;
  // The wanted slice moves the slider at once, before its board has come.
  const slice =
    board.sliders[0]?.value === null && !wanted
      ? null
      : board.sliders.map(({ value }, axis) => wanted?.[axis] ?? value ?? 0);
  const indices = board.sliders.map((_, axis) => slice?.[axis] ?? 0);
  // These tools choose the entry, and the board follows it.
  const led = !own && (view.tool === 'walk' || view.tool === 'fill' || view.tool === 'practise');
  const slide = (to: number[] | null): void => change(own ? { ownSlice: to! } : { slice: to, focus: null });

  return (
    <div
      class="caption"
      style={{
        height: Math.max(...[board, ...levelWith].map(heightOfCaption)),
        paddingLeft: Math.min(headerWidth(board), 40),
      }}
    >
      <div class="line">
        {board.name === 'table' && summary!.tables.length > 1 ? (
          <Choice
            label={t('Table')}
            options={summary!.tables.map(({ name }, index) => [index, name])}
            chosen={view.table}
            disabled={led}
            onChoose={(table) => change({ table, slice: null, focus: null })}
          />
        ) : (
          <h2 title={board.means ?? undefined}>{board.title}</h2>
        )}
        {children}
      </div>
      {board.sliders.map(({ name, size, carries }, axis) => (
        <div class={slice ? 'line' : 'line idle'}>
          <code>{name}</code>
          <Slider
            label={name}
            value={indices[axis]}
            last={size - 1}
            disabled={led}
            onSlide={(index) => slide(indices.with(axis, index))}
          />
          <code style={{ minWidth: `${String(size - 1).length}ch` }}>{slice && indices[axis]}</code>
          {carries && <code>{carries}</code>}
          {board.canProject && axis === 0 && (
            <Button
              bare
              icon="layers"
              label={t('Show where the answer comes from')}
              pressed={!wanted}
              disabled={led}
              onClick={() => slide(wanted ? null : indices)}
            />
          )}
        </div>
      ))}
    </div>
  );
}
