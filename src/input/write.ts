/** What a literal needs to know of its cells. */
type Kind = 'int' | 'long' | 'char';

/** A language's literal, with … where the contents go. */
interface Syntax {
  grid: string;
  row: string;
  /** Between cells and between rows. A comma by default. */
  separator?: string;
  /** Symbols are characters, in single quotes. */
  hasChars?: boolean;
  longSuffix?: string;
  /** Go wants a comma before a closing brace on a line of its own. */
  endsInSeparator?: boolean;
}

const SQUARE: Syntax = { grid: '[…]', row: '[…]' };
const BRACES: Syntax = { grid: '{…}', row: '{…}', hasChars: true };
const LINES = /^(|plaintext|log|markdown|latex|tex|shellscript)$/;
const MATRIX = /^(matlab|octave|julia)$/;
const SPREADSHEETS = new Map([
  ['csv', ','],
  ['tsv', '\t'],
]);

function syntaxOf(languageId: string, kind: Kind): Syntax {
  const syntaxes: [languages: string, syntax: Syntax][] = [
    ['c cpp cuda-cpp objective-c', BRACES],
    // With its type, an array can be an argument as well as an initialiser.
    ['java', { ...BRACES, grid: `new ${kind}[][] {…}`, longSuffix: 'L' }],
    ['csharp', { ...BRACES, grid: `new ${kind}[][] {…}`, row: `new ${kind}[] {…}` }],
    ['lua', { ...BRACES, hasChars: false }],
    ['go', { ...BRACES, grid: `[][]${kind === 'char' ? 'byte' : 'int'}{…}`, endsInSeparator: true }],
    ['rust', { grid: 'vec![…]', row: 'vec![…]', hasChars: true, longSuffix: 'i64' }],
    ['kotlin', { grid: 'arrayOf(…)', row: `${kind}ArrayOf(…)`, hasChars: true, longSuffix: 'L' }],
    ['scala', { grid: 'Array(…)', row: 'Array(…)', hasChars: true, longSuffix: 'L' }],
    ['r', { grid: 'list(…)', row: 'c(…)' }],
    ['haskell', { ...SQUARE, hasChars: true }],
    ['ocaml fsharp', { ...SQUARE, separator: ';', hasChars: true }],
    ['clojure', { ...SQUARE, separator: '' }],
    ['racket scheme lisp commonlisp', { grid: "'(…)", row: '(…)', separator: '' }],
  ];
  return syntaxes.find(([languages]) => languages.split(' ').includes(languageId))?.[1] ?? SQUARE;
}

function kindOf(rows: string[][]): Kind {
  const has = (test: (cell: string) => boolean): boolean => rows.some((row) => row.some(test));
  if (has((cell) => cell.length <= 2 && /^\D$/u.test(cell))) return 'char';
  return has((cell) => cell.length > 9 && Math.abs(Number(cell)) >= 2 ** 31) ? 'long' : 'int';
}

/** With its size above it, as a judge gives it, no grid can be mistaken for another. */
function writeLines(rows: string[][], kind: Kind, isTriangle: boolean): string {
  const isRuns =
    kind === 'char' && rows[0].length > 1 && rows.every((row) => row.every((cell) => cell.length === 1));
  const header = isTriangle ? `${rows.length}` : `${rows.length} ${rows[0].length}`;
  return [header, ...rows.map((row) => row.join(isRuns ? '' : ' '))].join('\n');
}

function writeLiteral(rows: string[][], kind: Kind, syntax: Syntax): string {
  const { separator = ',', longSuffix = '' } = syntax;
  const quote = syntax.hasChars ? "'" : '"';
  const spell = (cell: string): string => {
    if (kind === 'char') return quote + (cell === quote || cell === '\\' ? `\\${cell}` : cell) + quote;
    return /\d/.test(cell) ? cell + longSuffix : cell;
  };
  const fill = (pattern: string, contents: string): string => pattern.replace('…', () => contents);
  const lines = rows.map(
    (row) => `    ${fill(syntax.row, (kind === 'int' ? row : row.map(spell)).join(`${separator} `))}`,
  );
  return fill(syntax.grid, `\n${lines.join(`${separator}\n`)}${syntax.endsInSeparator ? separator : ''}\n`);
}

/**
 * A grid as a literal of the language, or as a judge's input in plain text.
 * A cell is a decimal number, a symbol of one character, or a spelling such as `null` or `12n` that is written as it is.
 */
export function writeGrid(rows: string[][], languageId: string): string {
  const separator = SPREADSHEETS.get(languageId);
  if (separator) return rows.map((row) => row.join(separator)).join('\n');
  const kind = kindOf(rows);
  const isTriangle = rows[0].length !== rows.at(-1)!.length;
  if (LINES.test(languageId)) return writeLines(rows, kind, isTriangle);
  const isMatrix = MATRIX.test(languageId) && kind !== 'char' && rows.length > 1 && !isTriangle;
  if (isMatrix) return `[${rows.map((row) => row.join(' ')).join(';\n ')}]`;
  return writeLiteral(rows, kind, syntaxOf(languageId, kind));
}
