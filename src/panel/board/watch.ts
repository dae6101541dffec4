import type { Area, Patch, Purpose, BoardData } from '../../protocol';
import { host } from '../connection';
import { keyOf } from '../draw/patches';
import { useAnswer } from '../hooks';

/** The patch of this sheet for the area or, while that is on its way, the one fetched before it. */
export function useWatch(sheet: BoardData, purpose: Purpose, area: Area | null): Patch | null {
  const given = sheet.watched[purpose] ?? null;
  const needed = keyOf(area) !== keyOf(given);
  const fetched = useAnswer(
    needed ? `${sheet.id} ${keyOf(area)}` : '',
    needed ? () => host.watch(sheet.board, purpose, area) : null,
  );
  return area && (fetched?.sheet === sheet.id ? fetched : given);
}
