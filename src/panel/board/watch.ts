import type { Area, Patch, Purpose, BoardData } from '../../protocol';
import { host } from '../connection';
import { keyOf } from '../draw/patches';
import { useAnswer } from '../hooks';

/** The patch of this board for the area or, while that is on its way, the one fetched before it. */
export function useWatch(board: BoardData, purpose: Purpose, area: Area | null): Patch | null {
  const given = board.watched[purpose] ?? null;
  const needed = keyOf(area) !== keyOf(given);
  const fetched = useAnswer(
    needed ? `${board.id} ${keyOf(area)}` : '',
    needed ? () => host.watch(board.name, purpose, area) : null,
  );
  return area && (fetched?.boardId === board.id ? fetched : given);
}
