import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Position } from '../../basics';
import { isPractising, Look, type BoardData, type Scene, type Spot } from '../../protocol';
import { change, host } from '../connection';
import { canvasSurface } from '../draw/canvas-surface';
import { type Overlay } from '../draw/drawing';
import { frameOf } from '../draw/frame';
import type { Palette } from '../draw/palette';
import { areaFor, sampleAt, type Sample } from '../draw/patches';
import { drawBoard } from '../draw/board';
import { AriaGrid } from './aria-grid';
import { closeUp, revealing, type Move, type Shot } from './camera';
import { CellEditor } from './cell-editor';
import { handleKey } from './keys';
import { usePointer, useSingleClick } from './pointer';
import { useWatch } from './watch';

interface Props extends Shot {
  board: BoardData;
  scene: Scene;
  overlay: Overlay;
  palette: Palette;
  onMove(move: Move): void;
  onPoint(spot: Spot | null): void;
  children: ComponentChildren;
}

/** Room for lines that spill over the last row and column. */
const SPILL = 3;

/** One board on a canvas, with all the ways to move about in it, select a cell and edit it. */
export function Board({ scene, overlay, palette, onMove, onPoint, children, ...shot }: Props): JSX.Element {
  const { board, room, camera } = shot;
  const { name } = board;
  const frame = frameOf(board, room, camera);
  const width = Math.ceil(frame.body.x + frame.body.width) + SPILL;
  const height = Math.ceil(frame.body.y + frame.body.height) + SPILL;
  const detail = useWatch(board, 'drawn', areaFor(board, frame));

  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const surface = canvasSurface(canvas.current!, width, height, devicePixelRatio);
    drawBoard({ ...overlay, surface, palette, board, detail, frame });
  });

  const cursor = cursorOn(board, scene);
  useLayoutEffect(() => {
    if (cursor && scene.view.closeUp) onMove((now) => closeUp(now, cursor));
    else if (cursor && camera.scale) onMove((now) => revealing(now, cursor));
  }, [cursor?.[0], cursor?.[1], scene.view.closeUp]);

  const [edited, setEdited] = useState<Position | null>(null);
  const isInput = name === 'input' || name === 'lists';
  const editable = isInput && scene.status.kind !== 'stale';
  const editing = editable && scene.view.tool === 'edit';
  const hasWalls = editable && name === 'input' && scene.summary!.hasWalls;
  const sampleOf = (at: Position): Sample | undefined => sampleAt(detail ?? board.overview, ...at, 0);
  const edit = (at: Position): void => setEdited(editable && sampleOf(at)?.tone !== Look.absent ? at : null);
  // Puddles have no value to type: a cell is one or it is not.
  const types = !(hasWalls && board.walls?.arePuddles);
  const toggle = (at: Position): void => (hasWalls ? void host.toggleWall(at) : edit(at));
  const enter = types ? edit : toggle;
  const click = useSingleClick();
  function select(at: Position): void {
    onPoint(null);
    if (!isPractising(scene)) change({ focus: { board: name, at } });
  }
  function follow(): void {
    const read = scene.inspection?.entry?.reads.find(({ id, role }) => id && role !== 'loser');
    if (read && !isPractising(scene)) change({ focus: read.id });
  }

  const pointer = usePointer(shot, {
    onMove,
    onPoint: (at) => onPoint(at && { board: name, at }),
    onClick(at, count) {
      select(at);
      if (!editing) return;
      if (!hasWalls || !types) return toggle(at);
      const before = sampleOf(at)?.text;
      if (count === 1)
        click.after(
          () => toggle(at),
          () => before && void host.editCell(at, before),
        );
    },
    onDoubleClick(at) {
      if (editing) click.cancel();
      if (types) edit(at);
    },
  });
  const onKeyDown = (event: KeyboardEvent): void =>
    handleKey(event, shot, cursor, { onMove, select, toggle, enter: isInput ? enter : follow });

  return (
    <section class="board" data-board={name} style={{ width: Math.max(width, Math.min(room.width, 240)) }}>
      {children}
      <div class={editing ? 'sheet editing' : 'sheet'} style={{ width, height }} {...pointer}>
        <canvas ref={canvas} aria-hidden="true" style={{ width, height }} />
        <AriaGrid {...{ board, frame, detail, overlay, cursor, onKeyDown }} />
        {edited && editable && (
          <CellEditor
            {...{ board, frame }}
            text={sampleOf(edited)?.text ?? ''}
            at={edited}
            onDone={() => setEdited(null)}
          />
        )}
      </div>
    </section>
  );
}

/** The user's own last move if it was on this board, and otherwise where the selection falls on it. */
function cursorOn({ name }: BoardData, { view: { focus }, inspection }: Scene): Position | undefined {
  return focus && 'board' in focus && focus.board === name ? focus.at : inspection?.marks[name]?.cells[0];
}
