import type { Grid } from '../input/grid';
import { rowsOf } from '../input/rows';
import type { Params } from '../solve/solution';
import type { SavedPlace, GridOrigin } from './origin';

/** What the panel keeps through a reload of the window. */
export interface SavedSession {
  name: string;
  problem: string;
  params: Params;
  place: SavedPlace | undefined;
  /** The cells as a literal, for when there is no document to go back to. */
  grid: string | undefined;
}

const MAX_SAVED_CELLS = 40_000;

export function saveSession(
  source: GridOrigin,
  problem: string,
  params: Params,
  grid: Grid | undefined,
): SavedSession {
  const place = source.save();
  // A saved file can be read again, and the panel saves at every keystroke.
  const isKept =
    grid &&
    grid.values.length <= (source.document?.isUntitled === false ? MAX_SAVED_CELLS / 10 : MAX_SAVED_CELLS);
  return {
    name: source.name,
    problem,
    params,
    place,
    grid: isKept ? JSON.stringify(rowsOf(grid)) : undefined,
  };
}
