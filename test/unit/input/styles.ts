import fc from 'fast-check';

const numbers = fc.oneof(
  fc.constant(fc.integer({ min: 0, max: 1 })),
  fc.constant(fc.integer({ min: -1000, max: 1000 })),
  fc.constant(
    fc.constantFrom(
      127,
      128,
      -128,
      -129,
      32767,
      32768,
      -32769,
      2 ** 31 - 1,
      2 ** 31,
      -(2 ** 31) - 1,
      999999999,
    ),
  ),
  fc.constant(fc.maxSafeInteger()),
);

function shaped(cell, rows: number, widthOf: (row: number) => number) {
  const row = (_, r: number) => fc.array(cell, { minLength: widthOf(r), maxLength: widthOf(r) });
  return fc.tuple(...Array.from({ length: rows }, row));
}

/** Rectangles and triangles of at least the given size. A few rows are longer than one run of the hot loop. */
export function grids(least = 1, cells = numbers) {
  const width = fc.oneof(
    { arbitrary: fc.integer({ min: least, max: 7 }), weight: 30 },
    { arbitrary: fc.constant(700), weight: 1 },
  );
  return fc
    .tuple(cells, fc.integer({ min: least, max: 6 }), width, fc.nat(5))
    .chain(([cell, rows, cols, die]) => shaped(cell, rows, (r) => (die === 0 && rows > 2 ? r + 1 : cols)));
}

const LITERALS = [
  ['python', 'g = [', '[', ']', ']'],
  ['python', 'print(f(np.array([', '(', ',)', '], dtype=int)))'],
  ['java', 'var g = new long[][] {', 'new long[]{', '}', '};'],
  ['java', 'var g = List.of(', 'Arrays.asList(', ')', ');'],
  ['cpp', 'vector<vector<ll>> g{', '{ ', ' }', '};'],
  ['rust', 'let g = vec![', 'vec![', ']', '];'],
  ['kotlin', 'val g = arrayOf(', 'longArrayOf(', ')', ')'],
  ['go', 'g := [][]int{', '{', '}', '}'],
];

const spellings = fc.constantFrom(
  (n) => `${n}`,
  (n) => `${n}`,
  (n) => `"${n}"`,
  (n) => `${n}.0`,
  (n) => `${n}.`,
  (n) => `${n}`.replace('-', '−'),
  (n) => `${n}`.replace(/\B(?=(\d{3})+$)/g, '_'),
  (n) => `${n}`.padStart(6),
);

/** Each style writes a grid, with the cursor's mark before the cell that `mark` picks. */
export const literalStyles = fc
  .tuple(
    fc.constantFrom(...LITERALS),
    spellings,
    fc.constantFrom(',', ', ', ' , ', ',\u00a0'),
    fc.constantFrom(',', ', ', ',\n  ', ',\r\n\t', ', /* ] */ ', ",  # it's [0 :)\n", '\n, '),
    fc.constantFrom('', '', '// ', '# ', ' * '),
  )
  .map(([[language, open, rowOpen, rowClose, close], spell, comma, betweenRows, prefix]) => ({
    language,
    write(rows, mark) {
      const lines = rows.map(
        (row, r) => rowOpen + row.map((n, c) => mark(r, c, spell(n))).join(comma) + rowClose,
      );
      return prefix + (open + lines.join(betweenRows) + close).replaceAll('\n', `\n${prefix}`);
    },
  }));

export const lineStyles = fc
  .tuple(
    fc.constantFrom(
      ['', ' ', ''],
      ['', '  ', ' '],
      ['', '\t', ''],
      ['', ',', ''],
      ['', ';', ''],
      ['| ', ' | ', ' |'],
      ['', ' & ', ' \\\\'],
    ),
    spellings,
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom('', '', '// ', '# ', '    '),
    fc.boolean(),
  )
  .map(([[open, separator, close], spell, lineEnd, prefix, hasHeader]) => ({
    language: prefix ? 'cpp' : 'plaintext',
    write(rows, mark) {
      const lines = rows.map(
        (row, r) => open + row.map((n, c) => mark(r, c, spell(n))).join(separator) + close,
      );
      const size = rows[0].length === 1 ? `${rows.length}` : `${rows.length} ${rows[0].length}`;
      if (hasHeader && separator === ' ') lines.unshift(size);
      return ['예제:', ...lines, '끝'].map((line) => prefix + line).join(lineEnd);
    },
  }));
