import type { Work } from '../../work';
import { supportOf } from './exact';
import { blockOf, countsCells, isOnGrid, waysOn } from './route';
import { answerEntry, type Solution } from '../solution';

/** 1 for each grid cell that lies on one of the tying routes or blocks, or that counts towards the answer. */
export function* cellsOnRoutes(solution: Solution): Work<Uint8Array> {
  const guide = yield* supportOf(solution);
  const { grid } = guide;
  const marks = new Uint8Array(grid.rows * grid.cols);
  const seen = guide.all.map(({ length }) => new Uint8Array(length));
  const total = guide.all.reduce((sum, { length }) => sum + length, 0);
  const showsBlocks = !countsCells(guide);
  const waiting = [answerEntry(guide)];

  for (let entry = waiting.pop(), done = 0; entry; entry = waiting.pop(), done++) {
    const choices = waysOn(guide, entry);
    if (showsBlocks && entry.table.rule.covers) {
      const { from, to } = blockOf(guide, entry) ?? { from: [0, 0], to: [-1, -1] };
      for (let row = from[0]; row <= to[0]; row++)
        marks.fill(1, row * grid.cols + from[1], row * grid.cols + to[1] + 1);
    } else if (choices.length) {
      for (const cell of entry.table.cellsOf(entry.offset))
        if (isOnGrid(grid, cell)) marks[cell[0] * grid.cols + cell[1]] = 1;
    }
    for (const next of choices) {
      if (!next || seen[next.table.id][next.offset]) continue;
      seen[next.table.id][next.offset] = 1;
      waiting.push(next);
    }
    yield done / total;
  }
  return marks;
}
