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
  sheet: BoardData;
  /** The sheets beside this one, whose cells must start at the same height. */
  levelWith: BoardData[];
  children: ComponentChildren;
}

const LINE_HEIGHT = 28;

export function heightOfCaption({ sliders }: BoardData): number {
  return LINE_HEIGHT * (1 + sliders.length);
}

/** A sheet's name, with a switch between tables and a slider for each index that it does not show. */
export function Caption({ scene, sheet, levelWith, children }: Props): JSX.Element {
  const { view, summary } = scene;
  const own = sheet.board === 'mine';
  const slice = own ? view.ownSlice : view.slice;
  const indices = sheet.sliders.map((_, axis) => slice?.[axis] ?? 0);
  // These tools choose the entry, and the sheet follows it.
  const led = !own && (view.tool === 'walk' || view.tool === 'fill' || view.tool === 'practise');
  const slide = (to: number[] | null): void => change(own ? { ownSlice: to! } : { slice: to, focus: null });

  return (
    <div
      class="caption"
      style={{
        height: Math.max(...[sheet, ...levelWith].map(heightOfCaption)),
        paddingLeft: headerWidth(sheet),
      }}
    >
      <div class="line">
        {sheet.board === 'table' && summary!.tables.length > 1 ? (
          <Choice
            label={t('Table')}
            options={summary!.tables.map(({ name }, index) => [index, name])}
            chosen={view.table}
            disabled={led}
            onChoose={(table) => change({ table, slice: null, focus: null })}
          />
        ) : (
          <h2 title={sheet.means ?? undefined}>{sheet.title}</h2>
        )}
        {children}
      </div>
      {sheet.sliders.map(({ name, size }, axis) => (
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
          {sheet.canProject && axis === 0 && (
            <Button
              bare
              icon="layers"
              label={t('Show the best entry for each cell')}
              pressed={!slice}
              disabled={led}
              onClick={() => slide(slice ? null : indices)}
            />
          )}
        </div>
      ))}
    </div>
  );
}
