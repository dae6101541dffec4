import type { Position } from '../../basics';
import { change } from '../connection';
import { clamp, frameOf } from '../draw/frame';
import { ZOOM_STEP, revealing, zoomed, type Move, type Shot } from './camera';

interface Actions {
  onMove(move: Move): void;
  select(cell: Position): void;
  enter(cell: Position): void;
  toggle(cell: Position): void;
}

/** The keys of the ARIA grid pattern, and zooming. With no cursor yet, a move selects the first cell in sight. */
export function handleKey(
  event: KeyboardEvent,
  shot: Shot,
  cursor: Position | undefined,
  actions: Actions,
): void {
  const { rows, cols } = shot.board;
  const { top, left, bottom } = frameOf(shot.board, shot.room, shot.camera);
  const [row, col] = cursor ?? [top, left];
  const go = (toRow: number, toCol: number) => () =>
    actions.select([clamp(toRow, 0, rows - 1), clamp(toCol, 0, cols - 1)]);
  const by = (down: number, right: number): (() => void) =>
    cursor ? go(row + down, col + right) : go(row, col);
  const zoom = (factor: number) => () =>
    actions.onMove((now) => {
      const camera = zoomed(now, factor);
      return cursor ? revealing({ ...now, camera }, cursor) : camera;
    });

  const plain: Record<string, () => void> = {
    ArrowUp: by(-1, 0),
    ArrowDown: by(1, 0),
    ArrowLeft: by(0, -1),
    ArrowRight: by(0, 1),
    PageUp: by(top - bottom, 0),
    PageDown: by(bottom - top, 0),
    Home: go(row, 0),
    End: go(row, cols),
    Enter: () => actions.enter([row, col]),
    F2: () => actions.enter([row, col]),
    ' ': () => actions.toggle([row, col]),
    Escape: () => change({ focus: null }),
    '+': zoom(ZOOM_STEP),
    '=': zoom(ZOOM_STEP),
    '-': zoom(1 / ZOOM_STEP),
    '0': zoom(0),
  };
  const withControl: typeof plain = { Home: go(0, 0), End: go(rows, cols) };
  const action = !event.altKey && (event.ctrlKey || event.metaKey ? withControl : plain)[event.key];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
