import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Position } from '../../basics';
import { Look, type Area, type Patch, type Sheet } from '../../protocol';
import { boxOf, clamp, showsNumbers, type Frame } from '../draw/frame';
import { keyOf, sampleAt, type Sample } from '../draw/patches';
import { useSettled } from '../hooks';
import { useWatch } from './watch';

interface Props {
  sheet: Sheet;
  frame: Frame;
  detail: Patch | null;
  filledTo: number;
  cursor: Position | undefined;
  onKeyDown(event: KeyboardEvent): void;
}

/** A heat map has far too many cells in sight, so only a square of this side by the cursor is listed. */
const SPOKEN_SIDE = 10;

/** The cells in sight as an ARIA grid, unseen over the canvas. It catches up once panning or scrubbing stops. */
export function AriaGrid({ sheet, frame, detail, filledTo, cursor, onKeyDown }: Props): JSX.Element {
  const whole = sheet.overview.texts !== null || showsNumbers(sheet, frame.cell);
  const area = whole ? null : squareBy(cursor ?? [frame.top, frame.left], sheet);
  const spoken = useWatch(sheet, 'spoken', area);
  const patch = sheet.overview.texts ? sheet.overview : whole ? detail : spoken;
  const settled = useSettled(
    [
      frame.x,
      frame.y,
      frame.cell.width,
      frame.bottom,
      filledTo,
      frame.right,
      keyOf(detail),
      detail?.sheet,
    ].join(),
  );
  const idOf = ([row, col]: Position): string => `${sheet.board}-${row}-${col}`;

  const { rows, listed } = useMemo(() => {
    const { top, left, bottom, right } = area
      ? { top: area.row, left: area.col, bottom: area.row + area.rows, right: area.col + area.cols }
      : frame;
    const listed = new Set<string>();
    const rows = range(top, bottom).flatMap((row) => {
      const cells = range(left, right).flatMap((col) => {
        const sample = patch?.texts && sampleAt(patch, row, col, filledTo);
        if (!sample || sample.tone === Look.absent) return [];
        listed.add(idOf([row, col]));
        return (
          <div
            role="gridcell"
            id={idOf([row, col])}
            aria-colindex={col + 1}
            aria-description={describe(sample)}
          >
            {sample.text}
          </div>
        );
      });
      const { x, y } = boxOf(frame, row, left);
      const style = { left: x - frame.body.x, top: y - frame.body.y };
      return cells.length ? (
        <div role="row" aria-rowindex={row + 1} style={style}>
          {cells}
        </div>
      ) : (
        []
      );
    });
    return { rows: <>{rows}</>, listed };
  }, [sheet, spoken, settled]);

  const { x: left, y: top, width, height } = frame.body;
  const [, cellWidth, cellHeight] = useMemo(
    () => [settled, frame.cell.width, frame.cell.height],
    [sheet, settled],
  );
  return (
    <div
      role="grid"
      tabIndex={0}
      aria-label={sheet.title}
      aria-rowcount={sheet.rows}
      aria-colcount={sheet.cols}
      aria-busy={listed.size === 0}
      aria-activedescendant={cursor && listed.has(idOf(cursor)) ? idOf(cursor) : undefined}
      style={{
        left,
        top,
        width,
        height,
        '--cell-width': `${cellWidth}px`,
        '--cell-height': `${cellHeight}px`,
      }}
      onKeyDown={onKeyDown}
    >
      {rows}
    </div>
  );
}

function squareBy([row, col]: Position, sheet: Sheet): Area {
  const [rows, cols] = [Math.min(SPOKEN_SIDE, sheet.rows), Math.min(SPOKEN_SIDE, sheet.cols)];
  const half = SPOKEN_SIDE / 2;
  const start = (at: number, last: number): number => clamp((Math.round(at / half) - 1) * half, 0, last);
  return {
    row: start(row, sheet.rows - rows),
    col: start(col, sheet.cols - cols),
    rows,
    cols,
    rowStep: 1,
    colStep: 1,
    withTexts: true,
  };
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}

function describe({ tone, marked, wrong }: Sample): string | undefined {
  const words = [
    tone === Look.blocked && t('Blocked'),
    tone === Look.none && t('Unreachable'),
    marked && t('Shaded'),
    wrong && t('Differs'),
  ];
  return words.filter(Boolean).join(', ') || undefined;
}
