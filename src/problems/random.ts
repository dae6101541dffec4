import { readWhole } from '../input/find';
import type { Cell } from '../input/grid';
import type { Problem } from '../recurrence/problem';
import { finish } from '../work';

const WALL_SHARE = 0.15;
const MAX_CHOICES = 200;

/** Cells like those of the problem's example. Walls leave a way from corner to corner. */
export function randomRows(problem: Problem, rows: number, cols: number, random: () => number): Cell[][] {
  const { shape, wall } = problem;
  const choices = openCells(problem);
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: shape === 'triangle' ? row + 1 : cols }, () =>
      wall !== undefined && random() < WALL_SHARE ? wall : pick(),
    ),
  );
  function pick(): Cell {
    return choices[Math.floor(random() * choices.length)];
  }

  for (let row = 0, col = 0; row < rows && col < cells[row].length;) {
    if (cells[row][col] === wall) cells[row][col] = pick();
    const [down, right] = [rows - 1 - row, cells[rows - 1].length - 1 - col];
    const canGoRight = col + 1 < cells[row].length;
    if (canGoRight && (row + col === 0 || random() * (down + right) < right)) col++;
    else row++;
  }
  return cells;
}

function openCells({ cells, example, wall }: Problem): Cell[] {
  const sample = example ? finish(readWhole(example)).grid : undefined;
  const [low, high] = sample && sample.max > sample.min + 1 ? [sample.min, sample.max] : [0, 9];
  const symbols = [...new Set(sample?.symbols)].filter(Boolean).map((code) => String.fromCodePoint(code));
  const allowed = cells ?? (sample?.symbols?.every(Boolean) ? symbols : [{ low: -Infinity, high: Infinity }]);
  const choices = allowed.flatMap((range): Cell[] => {
    if (typeof range === 'string') return [range];
    const from = Number.isFinite(range.low) ? range.low : Math.min(low, range.high);
    const to = Number.isFinite(range.high) ? range.high : Math.max(high, from);
    const count = Math.min(MAX_CHOICES, Math.max(1, to - from + 1));
    return Array.from(
      { length: count },
      (_, at) => from + Math.round((at * (to - from)) / Math.max(1, count - 1)),
    );
  });
  return choices.length > 1 ? choices.filter((cell) => cell !== wall) : choices;
}
