import type { Work } from '../../work';
import { isMonotone } from '../analyse/monotone';
import { countsCells } from '../analyse/totals';
import { Numbering } from '../entries';
import { answerEntry, type Solution } from '../solution';
import { wayLister } from './choices';
import { supportOf } from './exact';
import { blockOf, isOnGrid } from './stops';

const [SEEN, QUEUED] = [1, 2];

/** 1 for each grid cell that lies on one of the equally good routes or blocks, or that counts towards the answer. */
export function* cellsOnRoutes(solution: Solution): Work<Uint8Array> {
  const guide = yield* supportOf(solution);
  const { grid } = guide;
  const numbering = new Numbering(guide.all);
  const waysOn = wayLister(guide);
  const marks = new Uint8Array(grid.rows * grid.cols);
  const states = new Uint8Array(numbering.total);
  const [isTotal, hasSlack] = [countsCells(guide), isMonotone(guide)];
  /** The most that any route has on reaching an entry. An entry is queued again when that grows. */
  let slacks: Float64Array | undefined;
  let done = 0;

  for (let level = [numbering.numberOf(answerEntry(guide))]; level.length;) {
    const next: number[] = [];
    for (const number of level) {
      states[number] = SEEN;
      const entry = numbering.entryOf(number);
      const { table, offset } = entry;
      const isTerm = isTotal && table.walkers.length > 0;
      const choices = isTerm ? [] : waysOn(entry, hasSlack ? (slacks?.[number] ?? 0) : undefined);
      if (!isTotal && table.rule.covers) {
        const { from, to } = blockOf(guide, entry) ?? { from: [0, 0], to: [-1, -1] };
        for (let row = from[0]; row <= to[0]; row++)
          marks.fill(1, row * grid.cols + from[1], row * grid.cols + to[1] + 1);
      } else if (isTerm || choices.length) {
        for (const cell of table.cellsOf(offset))
          if (isOnGrid(grid, cell)) marks[cell[0] * grid.cols + cell[1]] = 1;
      }
      for (const { entry: reached, slack = 0 } of choices) {
        if (!reached) continue;
        const to = numbering.numberOf(reached);
        const kept = typeof slack === 'bigint' ? Number.MAX_SAFE_INTEGER : slack;
        const hasGrown = kept > (slacks?.[to] ?? 0);
        if (hasGrown) (slacks ??= new Float64Array(numbering.total))[to] = kept;
        if (states[to] === QUEUED || (states[to] && !hasGrown)) continue;
        states[to] = QUEUED;
        next.push(to);
      }
      yield Math.min(1, done++ / numbering.total);
    }
    level = next;
  }
  return marks;
}
