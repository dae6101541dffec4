import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Position } from '../../basics';
import { cellAt, clamp, frameOf } from '../draw/frame';
import { panned, zoomed, type Move, type Shot } from './camera';

interface Listeners {
  onMove(move: Move): void;
  onPoint(cell: Position | null): void;
  /** `count` is 2 for the second click of a double click. */
  onClick(cell: Position, count: number): void;
  onDoubleClick(cell: Position): void;
}

/** A press that moves further than this is a drag. */
const SLOP = 4;
const DOUBLE_CLICK_MS = 250;

/** Handlers for a board: point and click, drag or scroll to pan, and pinch or Ctrl+scroll to zoom. */
export function usePointer(shot: Shot, listeners: Listeners): JSX.HTMLAttributes<HTMLDivElement> {
  const state = useRef({ x: 0, y: 0, dragged: false, pointed: '' }).current;

  function pointOf({ clientX, clientY, currentTarget }: MouseEvent): [number, number] {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
  const cellOf = (event: MouseEvent): Position | null =>
    cellAt(frameOf(shot.board, shot.room, shot.camera), ...pointOf(event));
  function point(cell: Position | null): void {
    if (String(cell) !== state.pointed) listeners.onPoint(cell);
    state.pointed = String(cell);
  }
  const onCell = (listener: Listeners['onClick']) => (event: MouseEvent) => {
    const cell = cellOf(event);
    if (cell && !state.dragged) listener(cell, Math.max(1, event.detail));
  };

  return {
    onPointerDown: ({ clientX: x, clientY: y }) => Object.assign(state, { x, y, dragged: false }),
    onPointerMove(event) {
      if (event.buttons !== 1 || !shot.camera.scale) return point(cellOf(event));
      const [right, down] = [state.x - event.clientX, state.y - event.clientY];
      if (!state.dragged && Math.hypot(right, down) < SLOP) return;
      Object.assign(state, { x: event.clientX, y: event.clientY, dragged: true });
      event.currentTarget.setPointerCapture(event.pointerId);
      listeners.onMove((now) => panned(now, right, down));
    },
    onPointerLeave: () => point(null),
    onClick: onCell(listeners.onClick),
    onDblClick: onCell(listeners.onDoubleClick),
    onWheel(event) {
      const zooming = event.ctrlKey || event.metaKey;
      if (!zooming && !shot.camera.scale) return;
      event.preventDefault();
      event.stopPropagation();
      point(null);
      const { deltaX, deltaY, shiftKey } = event;
      const at = pointOf(event);
      // A pinch comes in many small steps and a wheel in few large ones.
      if (zooming) listeners.onMove((now) => zoomed(now, Math.exp(-clamp(deltaY, -30, 30) / 100), at));
      else
        listeners.onMove((now) => (shiftKey ? panned(now, deltaX + deltaY, 0) : panned(now, deltaX, deltaY)));
    },
  };
}

interface SingleClick {
  /** Acts once a double click has had its time. */
  after(act: () => void, takeBack: () => void): void;
  /** The last click was half of a double click. A slow one has been acted on already, and is taken back. */
  cancel(): void;
}

export function useSingleClick(): SingleClick {
  const last = useRef<() => void>();
  return {
    after(act, takeBack) {
      const stop = (): void => clearTimeout(timer);
      const timer = setTimeout(() => {
        if (last.current === stop) last.current = takeBack;
        act();
      }, DOUBLE_CLICK_MS);
      last.current = stop;
    },
    cancel() {
      last.current?.();
      last.current = undefined;
    },
  };
}
