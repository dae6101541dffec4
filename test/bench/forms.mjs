import { asInput, asLiteral } from './inputs.mjs';

const lines = (grid, row) => grid.map(row).join('\n');

/** Each form with the problem whose cells it holds. */
export const FORMS = {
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
