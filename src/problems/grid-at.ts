import { findGrid } from '../input/find';
import type { FoundGrid } from '../input/grid';
import type { Source } from '../input/site';
import type { Work } from '../work';

/** The grid at a cursor when no problem is given. A judge's size and list of walls is the map that it stands for. */
export function gridAt({ text, languageId }: Source, offset: number): Work<FoundGrid | undefined> {
  return findGrid(text, offset, languageId);
}
