interface Syntax {
  /** What goes before and after all the rows, and before and after each. */
  grid: [string, string];
  row: [string, string];
  betweenCells: string;
  betweenRows: string;
  /** What a symbol is quoted with. */
  quote: string;
}

function literal(grid: string, row: string, quote = '"', between = ','): Syntax {
  const sides = (pattern: string): [string, string] => pattern.split('…') as [string, string];
  return { grid: sides(grid), row: sides(row), betweenCells: `${between} `, betweenRows: between, quote };
}

/** `type` is the language's word for a cell's type, given the words for small, large and symbol cells. */
function syntaxOf(
  languageId: string,
  type: (small: string, large: string, symbol: string) => string,
): Syntax | undefined {
  switch (languageId) {
    case 'c':
    case 'cpp':
    case 'cuda-cpp':
    case 'objective-c':
    case 'java':
    case 'csharp':
      return literal('{…}', '{…}', "'");
    case 'lua':
      return literal('{…}', '{…}');
    case 'go':
      return literal(`[][]${type('int', 'int', 'byte')}{…}`, '{…}', "'");
    case 'rust':
      return literal('vec![…]', 'vec![…]', "'");
    case 'kotlin':
      return literal('arrayOf(…)', `${type('int', 'long', 'char')}ArrayOf(…)`, "'");
    case 'scala':
      return literal('Array(…)', 'Array(…)', "'");
    case 'r':
      return literal('rbind(…)', 'c(…)');
    case 'haskell':
      return literal('[…]', '[…]', "'");
    case 'ocaml':
    case 'fsharp':
      return literal('[…]', '[…]', "'", ';');
    case 'clojure':
      return literal('[…]', '[…]', '"', '');
    case 'racket':
    case 'scheme':
    case 'lisp':
    case 'commonlisp':
      return literal("'(…)", '(…)', '"', '');
    default:
      return /^(|plaintext|log|csv|tsv|markdown|latex|tex|shellscript)$/.test(languageId)
        ? undefined
        : literal('[…]', '[…]');
  }
}

const isSymbol = (cell: string): boolean => !/^-?\d+$/.test(cell);

function writeLines(rows: string[][], languageId: string, isMap: boolean): string {
  const separator =
    { csv: ',', tsv: '\t' }[languageId] ??
    (isMap && rows.every((row) => row.every((cell) => cell.length === 1)) ? '' : ' ');
  const lines = rows.map((row) => row.join(separator));
  if (/[ct]sv/.test(languageId)) return lines.join('\n');
  // With its size above it, no grid can be mistaken for another.
  const isTriangle = rows[0].length !== rows.at(-1)!.length;
  return [isTriangle ? `${rows.length}` : `${rows.length} ${rows[0].length}`, ...lines].join('\n');
}

/** A grid as a literal of the language, or as a judge's input in plain text. Cells are decimal or one symbol. */
export function writeGrid(rows: string[][], languageId: string): string {
  const isMap = rows.some((row) => row.some((cell) => isSymbol(cell) && [...cell].length === 1));
  const isLong = !isMap && rows.some((row) => row.some((cell) => Math.abs(Number(cell)) >= 2 ** 31));
  const isMatrix =
    /^(matlab|octave|julia)$/.test(languageId) &&
    !isMap &&
    rows.length > 1 &&
    rows[0].length === rows[1].length;
  if (isMatrix) return `[${rows.map((row) => row.join(' ')).join(';\n ')}]`;
  const syntax = syntaxOf(languageId, (small, large, symbol) => (isMap ? symbol : isLong ? large : small));
  if (!syntax) return writeLines(rows, languageId, isMap);

  const {
    grid,
    row: [open, close],
    betweenCells,
    betweenRows,
    quote,
  } = syntax;
  const suffix = isLong && /^(java|kotlin|scala)$/.test(languageId) ? 'L' : '';
  const spell = (cell: string): string =>
    isMap ? quote + cell.replace(/["'\\]/, '\\$&') + quote : isSymbol(cell) ? cell : cell + suffix;
  const lines = rows.map((row) => `    ${open}${row.map(spell).join(betweenCells)}${close}`);
  // Go wants a comma before a closing brace on a line of its own.
  return `${grid[0]}\n${lines.join(`${betweenRows}\n`)}${languageId === 'go' ? ',' : ''}\n${grid[1]}`;
}
