import type { Allowed } from '../../recurrence/syntax';
import { Domain, intersection } from './domain';
import type { Random } from './random';

/** `passable` is scattered walls with a way from corner to corner, and `fence` a line across every such way. */
export type WallLayout = 'none' | 'few' | 'scattered' | 'passable' | 'fence';

type IsWall = (row: number, col: number) => boolean;

/** `limit` is how many walls there may be. The cells must be asked for once each. */
export function wallPainter(
  layout: WallLayout,
  rows: number,
  cols: number,
  limit: Allowed | undefined,
  random: Random,
): IsWall {
  const counts = new Domain<number>(
    intersection(limit ?? [{ low: 0, high: Infinity }], [{ low: 0, high: rows * cols }]),
  );
  if (!counts.size) return () => false;
  if (counts.low > 0 && (layout === 'none' || layout === 'fence'))
    return atRandom(counts.low, rows, cols, random);
  const share = random.pick([0.03, 0.1, 0.15, 0.2, 0.3, 0.4]);
  const scatter = (): IsWall =>
    limit
      ? atRandom(counts.at(Math.round(share * rows * cols)), rows, cols, random)
      : () => random.chance(share);
  switch (layout) {
    case 'none':
      return () => false;
    case 'few':
      return atRandom(Math.max(counts.low, Math.min(counts.high, random.between(1, 3))), rows, cols, random);
    case 'scattered':
      return scatter();
    case 'passable': {
      const [isWall, isOnWay] = [scatter(), randomWay(rows, cols, random)];
      return (row, col) => !isOnWay(row, col) && isWall(row, col);
    }
    case 'fence': {
      const last = rows + cols - 2;
      const diagonal = random.pick([1, last - 1, last - 1, random.between(1, last - 1)]);
      let left = counts.high;
      return (row, col) => row + col === diagonal && left-- > 0;
    }
  }
}

/** A third of them go on the border, where programs treat cells apart. */
function atRandom(count: number, rows: number, cols: number, random: Random): IsWall {
  const places = new Set<number>();
  const indexBelow = (size: number): number =>
    random.chance(1 / 6) ? random.pick([0, size - 1]) : random.between(0, size - 1);
  while (places.size < count) places.add(indexBelow(rows) * cols + indexBelow(cols));
  return (row, col) => places.has(row * cols + col);
}

/** A way from the top left to the bottom right, by steps right and down. */
function randomWay(rows: number, cols: number, random: Random): (row: number, col: number) => boolean {
  const colAtStep = [0];
  for (let row = 0, col = 0; row + col < rows + cols - 2; colAtStep.push(col)) {
    const [down, right] = [rows - 1 - row, cols - 1 - col];
    if (random.next() * (down + right) < right) col++;
    else row++;
  }
  return (row, col) => colAtStep[row + col] === col;
}
