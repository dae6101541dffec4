import fc from 'fast-check';
import assert from 'node:assert/strict';
import { Refusal } from '../../../src/refusal';
import { filled, solved, valuesOf } from '../solving';

const EDGES = [15, 30, 31, 32, 53]
  .flatMap((bits) => [2 ** bits - 2, 2 ** bits - 1, 2 ** bits])
  .filter(Number.isSafeInteger);
const integer = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: -4, max: 4 }) },
  fc.constantFrom(...EDGES, ...EDGES.map((edge) => -edge), 1000000007),
);

const join = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((texts) => texts.join(''));
const oneOf = (...texts) => fc.constantFrom(...texts);

/** Random well-typed bodies over the given reads. */
function bodies(reads) {
  const leaf = fc.oneof(
    integer.map((value) => `(${value})`),
    oneOf('r', 'c', 'none', 'rows', 'grid[r, c]', 'grid[r, c]', 'grid[r+1, c-1]', 'grid[c, r]'),
    { weight: 2, arbitrary: oneOf(...reads) },
  );
  return fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4, depthSize: 'medium' },
      leaf,
      join('(', tie('value'), oneOf(' + ', ' + ', ' - ', ' * ', ' ?? ', ' ?? '), tie('value'), ')'),
      join('(', tie('value'), oneOf(' % ', ' / '), oneOf('3', '(-2)', '1000000007', '32768', '(c + 1)'), ')'),
      join(
        oneOf('min', 'max', 'min', 'max', 'sum', 'gcd', 'xor'),
        '(',
        tie('value'),
        ', ',
        tie('value'),
        ')',
      ),
      join(oneOf('abs', '-'), '(', tie('value'), ')'),
      join('(if ', tie('test'), ' then ', tie('value'), ' else ', tie('value'), ')'),
      join(
        oneOf('min', 'max', 'sum', 'xor'),
        '(',
        oneOf('j + ', 'grid[r, j] - ', 'j * '),
        tie('value'),
        ' for j in ',
        oneOf('0..c-1', '-1..1', 'c..cols', '0..5 where j != r', 'r..min(c, 2)'),
        ')',
      ),
    ),
    test: fc.oneof(
      { maxDepth: 2 },
      join(leaf, oneOf(' == ', ' != ', ' < ', ' <= ', ' > ', ' >= '), leaf),
      join(tie('value'), oneOf(' == ', ' != ', ' < '), tie('value')),
      join('(', oneOf('', 'not '), tie('test'), oneOf(' and ', ' or '), tie('test'), ')'),
    ),
  })).value;
}

const PROGRAMS = {
  'from the top left': join(
    't[r < rows, c < cols] = ',
    bodies(['t[r-1, c]', 't[r, c-1]', 't[r-1, c+1]', 'max(t[r, j] for j in 0..c-1)']),
  ),
  'from the bottom right': join(
    't[r < rows, c < cols] = ',
    bodies(['t[r+1, c]', 't[r, c+1]', 't[r+2, 0]', 't[r, c+2]']),
  ),
  'column by column': join(
    't[r < rows + 1, c < cols] = ',
    bodies(['t[r+1, c-1]', 't[r-1, c-1]', 't[r-1, c]']),
  ),
  'with two tables': join(
    't[r < rows, c < cols] = ',
    bodies(['u[r-1, c]', 't[r, c-1]', 'u[r-1, c+1]']),
    '\nu[r < rows, c < cols + 1] = ',
    bodies(['t[r, c]', 'u[r, c+1]', 't[r-1, c]']),
  ),
  'with tables that interleave': join(
    't[r < rows, c < cols] = ',
    bodies(['u[r, c-1]', 't[r-1, c]']),
    '\nu[r < rows, c < cols] = ',
    bodies(['t[r, c]', 'u[r-1, c]']),
  ),
  'with tables of like or unlike shapes that interleave backwards': join(
    't[r < rows, c < cols] = ',
    bodies(['u[r, c+1]', 't[r, c+1]', 't[r+1, c]']),
    oneOf('\nu[r < rows, c < cols] = ', '\nu[r < rows, c < cols + 1] = '),
    bodies(['t[r, c]', 'u[r, c+1]', 't[r, c+1]']),
  ),
  'with a third index': join(
    't[r < rows, c < cols, d < 3] = grid[r - d, c] + (if c == d then 0 else grid[r - d, d]) + ',
    bodies(['t[r-1, c, d+1]', 't[r, c-1, 2-d]', 't[r, c, d-1]', 't[r-1, c, grid[r, c] % 3]', 'd']),
  ),
};

const grids = fc
  .tuple(
    fc.integer({ min: 1, max: 4 }),
    fc.integer({ min: 1, max: 4 }),
    fc.array(integer, { minLength: 16, maxLength: 16 }),
    fc.integer({ min: 0, max: 5 }),
  )
  .map(([rows, cols, pool, kind]) =>
    kind
      ? filled(rows, cols, (r, c) => (kind < 3 ? pool[r * 4 + c] % 5 : pool[r * 4 + c]) + 0)
      : filled(rows, 4, (r, c) => pool[r * 4 + c]).map((row, r) => row.slice(0, r + 1)),
  );

function outcome(source, rows, plain) {
  try {
    const solution = solved(source, rows, {}, { plain });
    assert.ok(
      solution.groups.every(({ tables, plan }) => plan || !tables[0].sizes.length),
      'a fixed order is found',
    );
    return solution.tables.map(valuesOf);
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}

describe('the generated sweep', () => {
  for (const [name, tables] of Object.entries(PROGRAMS)) {
    it(`equals the plain evaluator on random recurrences ${name}`, () => {
      const agrees = (text, rows) => {
        const source = `${text}\nanswer = 0`;
        assert.deepEqual(outcome(source, rows, false), outcome(source, rows, true));
      };
      fc.assert(fc.property(tables, grids, agrees), {
        seed: 7,
        numRuns: Number(process.env.GRID_DP_RUNS ?? 600),
      });
    });
  }

  it('is exact where a running total crosses the limit of each width', () => {
    for (const edge of EDGES.flatMap((edge) => [edge, -edge])) {
      const step = Math.sign(edge);
      const solution = solved('min-path-sum', [[edge - step, step, step, step, -step]]);
      assert.deepEqual(
        valuesOf(solution.main).map(BigInt),
        [-1, 0, 1, 2, 1].map((more) => BigInt(edge) + BigInt(more * step)),
      );
    }
  });

  it('keeps a large table in 16 bits exactly as far as its values fit', () => {
    const source =
      't[r < 2100, c < 2100] = if c < 2099 then 0 else (t[r-1, c] ?? grid[0, 0]) + grid[0, 1]\nanswer = t[2099, 2099]';
    for (const answer of [32767, 32768, -32767, -32768]) {
      const solution = solved(source, [[answer - 2100 * Math.sign(answer), Math.sign(answer)]]);
      assert.equal(solution.answer, answer);
      assert.equal(solution.main.rule.store.data.BYTES_PER_ELEMENT, Math.abs(answer) < 32768 ? 2 : 4);
    }
  });

  it('compares cells with symbols as the evaluator does', () => {
    const source = `t[r < rows, c < cols] = if grid[r, c] == "#" then none else if grid[r, c] == grid[r, c-1] then 100
      else if grid[r, c] == "S" then 0 else grid[r, c]
      answer = 0`;
    for (const plain of [false, true]) {
      assert.deepEqual(valuesOf(solved(source, [['S', 'S', 35, '#', 0, 0]], {}, { plain }).main), [
        0,
        100,
        35,
        null,
        0,
        100,
      ]);
    }
  });

  it('reduces a long range in blocks to the same answer', () => {
    const rows = filled(300, 170, (r, c) => (r * 7919 + c * 104729) % 1001);
    const sum = rows.flat().reduce((a, b) => a + b);
    assert.equal(solved('answer = sum(grid[r, c] for r in -3..rows, c in 0..cols-1)', rows).answer, sum);
    assert.equal(solved('answer = sum(grid[i / cols, i % cols] for i in 0..rows*cols-1)', rows).answer, sum);
    const lower = rows.flatMap((row, r) => row.slice(0, r + 1)).reduce((a, b) => a + b);
    assert.equal(solved('answer = sum(grid[r, c] for r in 0..rows-1, c in 0..r)', rows).answer, lower);
  });
});
