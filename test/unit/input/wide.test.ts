// The reader judges a line by a sample of it, so lines longer than any sample get a test of their own.
import assert from 'node:assert/strict';
import { findGrid, readWhole } from '../../../src/input/find';
import { rowsOf } from '../../../src/input/rows';
import { finish } from '../../../src/work';
import { FORMS } from '../../bench/forms.mjs';
import { randomGrid, seeded } from '../../bench/inputs.mjs';

const padded = (row, separator) => row.map((cell) => `${cell}`.padStart(6)).join(separator);
const labels = (grid) => grid[0].map((_, col) => `c${col}`);
const rule = (grid, joint) => `${joint}${'-'.repeat(6)}`.repeat(grid[0].length) + joint;

const DRESSED = {
  'a boxed table': (grid) => [
    rule(grid, '+'),
    ...grid.flatMap((row) => [`|${padded(row, '|')}|`, rule(grid, '+')]),
  ],
  'Markdown with labels': (grid) => [
    `|${padded(labels(grid), '|')}|`,
    rule(grid, '|'),
    ...grid.map((row) => `|${padded(row, '|')}|`),
  ],
  'CSV with a title, labels and an empty row': (grid) => {
    const empty = ','.repeat(grid[0].length - 1);
    return [`Rooms${empty}`, empty, labels(grid), grid[0], empty, ...grid.slice(1)].map(String);
  },
  'quoted CSV': (grid) => grid.map((row) => row.map((cell) => `"${cell}"`).join()),
  'LaTeX with rules': (grid) => [
    `\\begin{array}{${'|c'.repeat(grid[0].length)}|}\\hline`,
    ...grid.map((row) => `${row.join(' & ')} \\\\ \\hline`),
    '\\end{array}',
  ],
  'aligned columns in a docstring': (grid) => ['"""', ...grid.map((row) => `    ${padded(row, ' ')}`), '"""'],
  'input in a string': (grid) => [
    `run("${grid.length} ${grid[0].length}\\n${grid.map((row) => row.join(' ')).join('\\n')}\\n")`,
  ],
  'a string to a row': (grid) => ['rows = [', ...grid.map((row) => `  "${row.join(' ')}",`), ']'],
  'a printed NumPy array': (grid) => [
    `[${grid.map((row) => `[${padded(row, '').replace(/.{72}/g, '$&\n ')}]`).join('\n ')}]`,
  ],
  MATLAB: (grid) => [`A = [${grid.map((row) => row.join(' ')).join(';\n')}];`],
};

describe('a grid with long lines or many', () => {
  const dressed = Object.entries(DRESSED).map(([name, write]) => [
    name,
    ['dungeon', (grid) => write(grid).join('\n')],
  ]);
  for (const [name, [id, write]] of [...Object.entries(FORMS), ...dressed]) {
    it(`is read whole, and from each end, as ${name}`, () => {
      const draw = seeded(1234);
      for (const [rows, cols] of [
        [9, 14],
        [9, 25],
        [9, 45],
        [9, 90],
        [9, 300],
        [9, 1500],
        [700, 9],
      ]) {
        const grid = randomGrid(draw, id, rows, cols);
        const text = write(grid);
        const whole = finish(readWhole(text));
        assert.deepEqual(rowsOf(whole.grid), grid, `${rows}×${cols}`);
        for (const cell of [
          [0, 0],
          [0, cols - 1],
          [rows >> 1, cols >> 1],
          [rows - 1, 0],
          [rows - 1, cols - 1],
        ]) {
          const offset = whole.spanOf(...cell).start;
          const found = finish(findGrid(text, offset, 'plaintext'));
          assert.deepEqual(
            [found?.cellAt(offset), found && rowsOf(found.grid)],
            [cell, grid],
            `${rows}×${cols} at ${cell}`,
          );
        }
      }
    });
  }
});
