import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Look, Stop } from '../../../src/protocol';
import { describeCell } from '../../../src/view/hover-text';
import { finish } from '../../../src/work';
import { cacheWith, composed, inRows, pictureOf, textsOf } from './composing';

const KNAPSACK = { capacity: 7, weights: [6, 4, 3, 5], values: [13, 8, 6, 12] };
const marked = ({ polylines }) => inRows(polylines.lists[0].points, 2).map(String).sort();
const labelsOf = ({ overview }) => [overview.rowLabels, overview.colLabels].map((axis) => axis.map(String));

describe('the picture of lists and strings', () => {
  it('has the letters on the axes, and marks and names the common ones', () => {
    const picture = pictureOf(cacheWith('lcs', { a: 'abcde', b: 'ace' }));
    assert.deepEqual(textsOf(picture.lists), ['a b c d e', 'a c e']);
    assert.deepEqual(labelsOf(picture.table), [[',a,b,c,d,e'], [',a,c,e']]);
    assert.deepEqual(marked(picture), ['0,0', '0,2', '0,4', '1,0', '1,1', '1,2']);
    assert.deepEqual([picture.chosen, picture.input], ['Common letters: ace', null]);
    const { points, picks } = picture.polylines.table[0];
    assert.deepEqual(
      inRows(points, 2)
        .filter((_, at) => picks[at] === Stop.picks)
        .map(String),
      ['1,1', '3,2', '5,3'],
    );
  });

  it('gives each row its item’s weight and value, and marks the items taken', () => {
    const picture = pictureOf(cacheWith('knapsack', KNAPSACK));
    assert.deepEqual(labelsOf(picture.table), [[',6,4,3,5', ',13,8,6,12'], []]);
    assert.deepEqual(marked(picture), ['0,1', '0,2', '1,1', '1,2']);
  });

  it('finds the letters of a user’s own recurrence, read backwards or on a slider', () => {
    const backwards =
      'input: s: string[n]\nt[i < n + 1, j < n + 1] = if s[i] == s[n-j] then 1 else 0\nanswer = t[0, n]';
    assert.deepEqual(labelsOf(pictureOf(cacheWith(backwards, { s: 'abc' })).table), [['a,b,c,'], [',c,b,a']]);
    const three = `input: a: string[l], b: string[m], c: string[n]
t[i < l + 1, j < m + 1, k < n + 1] = if i == 0 or j == 0 or k == 0 then 0
  else if a[i-1] == b[j-1] and b[j-1] == c[k-1] then t[i-1, j-1, k-1] + 1
  else max(t[i-1, j, k], t[i, j-1, k], t[i, j, k-1])
answer = t[l, m, n]`;
    const { table } = pictureOf(cacheWith(three, { a: 'xaz', b: 'az', c: 'abz' }));
    assert.deepEqual(
      [table.title, table.sliders[0].carries, table.overview.texts.at(-1)],
      ['t[3, j, k]', 'z', '2'],
    );
  });

  it('draws an interval’s triangle, and joins each entry to its parts', () => {
    const sizes = [
      [5, 3],
      [3, 2],
      [2, 6],
    ];
    const { table, polylines } = pictureOf(cacheWith('matrix-chain', { sizes }));
    assert.deepEqual(
      [...table.overview.looks].flatMap((look, at) => (look === Look.absent ? at : [])),
      [3, 6, 7],
    );
    const points = inRows(polylines.table[0].points, 2);
    assert.deepEqual(
      inRows(polylines.table[0].links, 2)
        .map(([part, whole]) => `${points[part]} ${points[whole]}`)
        .sort(),
      ['0,0 0,1', '0,1 0,2', '1,1 0,1', '2,2 0,2'],
    );
  });

  it('wraps a long table of one index, and its list in step with it', () => {
    const nums = Array.from({ length: 25 }, (_, at) => at);
    const { picture, served } = composed(cacheWith('lis', { nums }), {
      focus: { input: 'nums', at: [0, 23] },
    });
    assert.deepEqual(
      [textsOf(picture.lists)[2], textsOf(picture.table)[2]],
      ['20 21 22 23 24', '21 22 23 24 25'],
    );
    assert.deepEqual(
      [picture.inspection.entry.label, picture.inspection.marks.table.cells],
      ['length[23]', [[2, 3]]],
    );
    assert.equal(served.table.source.unwrapped.cols, 25);
  });

  it('explains an element in the hover by the entry that decides on it', () => {
    const hover = (index) =>
      finish(
        describeCell(cacheWith('knapsack', KNAPSACK).solved, { input: 'weights', at: [0, index] }, () => ''),
      );
    assert.match(
      hover(2),
      /weights\\\[2\\\] = 3.*best\\\[3, 7\\\] = \*\*14\*\*.*max\(13, 8 \+ 6\) = 14.*Chosen in.*Items taken/s,
    );
    assert.match(hover(3), /best\\\[4, 7\\\].*Not chosen/s);
  });

  it('shows each step’s entry with its own value, and explains each element, for every problem and tool', () => {
    const keys = readFileSync('test/cases/sequences.jsonl', 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const caches = keys
      .map(({ problem, input }) => cacheWith(problem, input))
      .filter(({ solution }) => solution.main.length <= 60);
    assert.equal(new Set(caches.map(({ solution }) => solution.problem.id)).size, 16);
    for (const cache of [...caches, cacheWith('lis', { nums: [] }), cacheWith('lcs', { a: '', b: '' })]) {
      for (const tool of ['walk', 'fill', 'practise']) {
        const { walk, fill } = pictureOf(cache, { tool });
        for (let step = 0; step < ((walk ?? fill)?.length ?? 0); step++) {
          const { table, inspection } = pictureOf(cache, { tool, step });
          if (!inspection) continue;
          const [row, col] = inspection.marks.table.cells[0];
          assert.equal(table.overview.texts[row * table.cols + col] || 'none', inspection.entry.value);
        }
      }
      for (const input of cache.lists?.inputs ?? []) {
        if (!cache.lists.placeOf({ input, at: [0, 0] })) continue;
        const { inspection } = pictureOf(cache, { focus: { input, at: [0, 0] } });
        assert.deepEqual(inspection.source, { input, at: [0, 0] });
      }
    }
  });
});
