import assert from 'node:assert/strict';
import { notesOn } from '../../../src/solve/explain/notes';
import { FULL_BUDGET, SMALL_BUDGET } from '../../../src/solve/limits';
import { bytesOf } from '../../../src/solve/store';
import { finish } from '../../../src/work';
import { filled, routeOf, solved, solvedWith } from '../solving';

const FILLINGS = [{}, { asLarge: true }, { plain: true }];
const counter = (length) => `t[i < ${length}] = (t[i-1] ?? 0) + 1\nanswer = t[${length - 1}]`;

describe('bounded work', () => {
  it('keeps a route in a few bytes a step, and counts them', () => {
    const solution = solved(counter(300_000), [[0]]);
    const route = routeOf(solution);
    assert.equal(route.entries.length, 300_000);
    assert.equal(route.entries.at(-1).offset, 299_999);
    const bytes = bytesOf(solution, route) - bytesOf(solution);
    assert.ok(bytes >= 4 * 300_000 && bytes <= 12 * 300_000, `${bytes}`);
  });

  it('refuses a route that does not fit beside its table', () => {
    const solution = solved(counter(400_000), [[0]], {}, { budget: { ...FULL_BUDGET, megabytes: 2 } });
    assert.equal(solution.answer, 400_000);
    assert.throws(() => routeOf(solution), /The route has over .* limit of 2 MB/);
  });

  it('refuses under the small budget what is costly in memory or in steps', () => {
    const hovered = (source) => () => solved(source, [[0]], {}, { budget: SMALL_BUDGET });
    assert.throws(hovered(counter(60_000_000)), { code: 'too-large' });
    assert.throws(hovered('t[i < 20000] = sum(t[j] for j in 0..i-1) % 7\nanswer = 0'), {
      code: 'too-many-steps',
    });
  });

  it('shares a budget of steps among all the tables', () => {
    const tables = (count) =>
      `${filled(1, count, (_, id) => `t${id}[i < 20000] = i + (t${id}[i-1] ?? 0) % 7`)[0].join('\n')}\nanswer = 0`;
    const options = { budget: { ...FULL_BUDGET, stepShare: 1e-4 } };
    assert.equal(solved(tables(2), [[0]], {}, options).answer, 0);
    assert.throws(() => solved(tables(20), [[0]], {}, options), { code: 'too-many-steps' });
  });

  it('refuses an empty table with an endless side, and passes over one with a long side', () => {
    const empty = (side) => `t[a < ${side}, c < 0] = t[a-1, c]\nanswer = t[0, 0] ?? 5`;
    for (const options of FILLINGS) {
      assert.throws(() => solved(empty(100_000_000_000), [[0]], {}, options), { code: 'too-large' });
      const solution = solved(empty(200_000_000), [[0]], {}, options);
      assert.deepEqual([solution.answer, solution.groups[0].plan], [5, []]);
    }
  });

  it('sums a short range past 2^53', () => {
    const range = (from) => `sum(j for j in ${from}..${from} + 5)`;
    for (const options of FILLINGS) {
      for (const [source, first] of [
        [`answer = ${range('9007199254740993')}`, 9007199254740993n],
        [`t[i < 3] = ${range('9007199254740993')}\nanswer = t[2]`, 9007199254740993n],
        [`t[i < 3] = ${range('i * 9007199254740991')}\nanswer = t[2]`, 18014398509481982n],
      ])
        assert.equal(solved(source, [[0]], {}, options).answer, 6n * first + 15n);
    }
  });

  it('reports a cycle on either side of a none', () => {
    for (const options of FILLINGS)
      for (const body of [
        'none + t[i]',
        't[i] + none',
        't[i-1] * t[i]',
        'if grid[5, 5] < t[i] then 1 else 0',
      ])
        assert.throws(() => solved(`t[i < 3] = ${body}\nanswer = 0`, [[0]], {}, options), { code: 'cycle' });
  });

  it('gives a small answer from a table that passes 2^53 by far', () => {
    const solution = solvedWith('distinct-subsequences', { s: 'a'.repeat(300), t: 'a'.repeat(299) });
    const choose = (n, k) => (k ? (choose(n - 1n, k - 1n) * n) / k : 1n);
    assert.equal(solution.answer, 300);
    assert.equal(solution.main.get(300 * 300 + 150), choose(300n, 150n));
    assert.equal(routeOf(solution).entries.length, 300);
  });

  it('says why a table with no base case is all none, and only then', () => {
    const notes = (body) =>
      finish(
        notesOn(
          solved(
            `d[r < rows, c < cols] = ${body}\nanswer = d[1, 1]`,
            filled(2, 2, () => 1),
          ),
        ),
      );
    assert.match(notes('d[r-1, c] + d[r, c-1]')[0], /Every entry of “d” is none/);
    assert.match(notes('grid[r, c] + min(d[r-1, c], d[r, c-1])')[0], /Every entry of “d” is none/);
    assert.deepEqual(notes('sum(d[r-1, c], d[r, c-1]) ?? 1'), []);
    assert.deepEqual(notes('if grid[r, c] == 1 then none else d[r-1, c] ?? 0'), []);
  });
});
