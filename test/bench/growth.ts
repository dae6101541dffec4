import assert from 'node:assert/strict';
import { asInput, asLiteral, randomGrid } from './inputs.mjs';
import { medians, ms, report, timed, times } from './measure.mjs';
import { solved } from '../unit/solving';

const lines = (grid, row) => grid.map(row).join('\n');

/** Each form with the problem whose cells it holds. */
const FORMS = {
  'literal on one line': ['dungeon', JSON.stringify],
  'literal on many lines': ['dungeon', asLiteral],
  constructors: [
    'dungeon',
    (grid) =>
      `vec![\n${lines(grid, (row) => `vec![${row.map((cell) => `${cell}i64`).join(', ')}], // row`)}\n]`,
  ],
  'quoted digits': ['maximal-square', (grid) => JSON.stringify(grid.map((row) => row.map(String)))],
  'a row a statement': [
    'dungeon',
    (grid) => lines(grid, (row) => `rows.add(Arrays.asList(${row.join(', ')}));`),
  ],
  'judge’s input': ['dungeon', asInput],
  'input in a comment': ['dungeon', (grid) => lines(grid, (row) => `// ${row.join(' ')}`)],
  'digit runs': ['maximal-square', (grid) => lines(grid, (row) => row.join(''))],
  'character map': ['grid-paths', (grid) => lines(grid, (row) => row.join(''))],
  CSV: ['dungeon', (grid) => lines(grid, (row, r) => `r${r};${row.join(';')}\r`)],
  Markdown: [
    'dungeon',
    (grid) => lines(grid, (row, r) => `| ${row.join(' | ')} |${r ? '' : `\n${'|---'.repeat(row.length)}|`}`),
  ],
  LaTeX: [
    'dungeon',
    (grid) => `\\begin{pmatrix}\n${lines(grid, (row) => `${row.join(' & ')} \\\\`)}\n\\end{pmatrix}`,
  ],
};

/** Compares the time for each cell at 400,000 cells and at 4,000,000. `timeAt` takes the length of a side. */
async function scaling(name, timeAt, sides = [632, 2000]) {
  const [tenth, whole] = await medians(3, async () => [await timeAt(sides[0]), await timeAt(sides[1])]);
  return report(
    name,
    `${ms(tenth)}, then ${ms(whole)} for ten times the cells: ${times(whole / tenth)}`,
    whole / tenth < 15,
  );
}

export async function growth({ api, draw }) {
  const results = [];
  for (const [name, [id, write]] of Object.entries(FORMS)) {
    results.push(
      await scaling(`${name}, to the answer`, async (side) => {
        const rows = randomGrid(draw, id, side, side);
        const text = Buffer.from(write(rows)).toString();
        const [time, { answer }] = await timed(() => api.solve(id, text));
        assert.equal(answer, String(solved(id, rows).answer));
        return time;
      }),
    );
  }
  return results;
}
