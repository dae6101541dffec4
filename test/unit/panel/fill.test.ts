import assert from 'node:assert/strict';
import { comparisonOf } from '../../../src/compare/comparison';
import { overlayOf } from '../../../src/panel/draw/drawing';
import { keysOf } from '../../../src/panel/draw/legend';
import { FIRST_VIEW } from '../../../src/protocol';
import { playback } from '../../../src/solve/explain/playback';
import { readLister } from '../../../src/solve/explain/trace';
import { viewAfterEdit } from '../../../src/view/compose';
import { ViewCache } from '../../../src/view/view-cache';
import { finish } from '../../../src/work';
import { filled } from '../solving';
import { CHERRIES, DUNGEON, cacheOf, cacheWith, pictureOf, textsOf } from './composing';

const OPEN = filled(3, 4, () => 0);
const labelsOf = (cache, order) =>
  Array.from({ length: pictureOf(cache, { tool: 'fill', order }).fill.length }, (_, step) =>
    pictureOf(cache, { tool: 'fill', order, step }).fill.label.replace(/\D/g, ''),
  ).join(' ');

describe('Fill', () => {
  it('shows no value and no arrow for a call that has not returned, or for a cell yet to come', () => {
    const cache = cacheOf('school-route', OPEN);
    for (const view of [{ order: 'top-down' }, { focus: { board: 'table', at: [2, 3] } }]) {
      const { entry, marks } = pictureOf(cache, { tool: 'fill', ...view }).inspection;
      assert.deepEqual(
        [entry.label, entry.value, entry.parts, marks.table.arrows],
        ['ways[2, 3]', null, [], []],
      );
    }
  });

  it('says which entries were never called', () => {
    const cache = cacheWith('make-one', { n: 4 });
    const end = (cache) => pictureOf(cache, { tool: 'fill', order: 'top-down', step: 1e6 }).fill.neverCalled;
    assert.equal(end(cache), 'Every entry with a value was called.');
    assert.equal(end(cacheWith('lcs', { a: 'a', b: 'a' })), 'Never called (2): common[0, 1], common[1, 0]');
  });

  it('can go borders first, from whichever corner the base case is in', () => {
    assert.equal(
      labelsOf(cacheOf('school-route', OPEN), 'borders-first'),
      '00 01 02 03 10 20 11 12 13 21 22 23',
    );
    assert.equal(labelsOf(cacheOf('dungeon', DUNGEON), 'borders-first'), '22 21 20 12 02 11 10 01 00');
  });

  it('offers that only where each entry still comes after those that it reads', () => {
    const offers = (cache) => finish(cache.orders()).includes('borders-first');
    const caches = [
      ...['falling-path', 'max-path-sum', 'longest-increasing-path', 'points-with-cost'].map((id) =>
        cacheOf(id, OPEN),
      ),
      cacheWith('knapsack', { capacity: 5, weights: [2, 3], values: [1, 1] }),
      cacheWith('palindromic-subsequence', { s: 'abca' }),
    ];
    assert.deepEqual(caches.map(offers), [false, true, false, false, true, false]);
    for (const { solution } of caches.filter(offers)) {
      const { length, frame, filledAt } = finish(playback(solution, 'borders-first'));
      assert.equal(length, solution.main.length);
      for (let step = 0; step < length; step++)
        assert.ok(readLister(solution)(frame(step).entry).every((read) => filledAt(read) < step));
    }
  });

  it('replays a program’s own writes, the latest of each entry', () => {
    const { solved, solution } = cacheOf('min-path-sum', [[1, 2]]);
    const write = (offset, text, state) => ({ offset, text, state, line: 4, label: `dp[${offset}]` });
    const comparison = comparisonOf({
      ...{
        source: 'dp',
        solution,
        table: solution.main,
        outcome: 'wrong',
        verdict: '',
        stateAt: () => 'same',
        valueAt: () => 0,
      },
      user: { sizes: [2], get: () => 0 },
      program: {
        labelAt: (offset) => `dp[${offset}]`,
        writes: [write(1, '9', 'wrong'), write(0, '1', 'same'), write(1, '3', 'same')],
      },
    });
    const cache = new ViewCache(solved, comparison);
    const steps = [0, 1, 2].map((step) => pictureOf(cache, { tool: 'fill', order: 'program', step }));
    assert.deepEqual(
      steps.map(({ mine }) => textsOf(mine)[0]),
      ['9', '1 9', '1 3'],
    );
    assert.match(steps[0].inspection.own.sentence, /dp\[1\] = 9/);
  });
});

describe('Practise', () => {
  it('counts its questions, and keeps to the question whatever is selected', () => {
    const { fill, inspection } = pictureOf(cacheOf('dungeon', DUNGEON), {
      tool: 'practise',
      step: 3,
      focus: { input: 'grid', at: [0, 0] },
    });
    assert.deepEqual([fill.question, inspection.entry.label], [{ number: 4, count: 9 }, 'need[1, 2]']);
  });

  it('has no scale, route or unreachable cell in its legend', () => {
    const picture = pictureOf(cacheOf('cherry-pickup', CHERRIES), { tool: 'practise' });
    const keys = keysOf([picture.input, picture.table], overlayOf(picture, picture.input), {});
    assert.deepEqual(
      keys.map(({ text }) => text),
      ['Thorn (blocked)'],
    );
  });

  it('starts again after an edit, with a word if that loses progress', () => {
    const after = (asked) =>
      viewAfterEdit({
        ...FIRST_VIEW,
        tool: 'practise',
        step: asked,
        practice: { ...FIRST_VIEW.practice, asked },
      });
    assert.deepEqual(
      [after(3).step, after(3).practice.restarted, after(0).practice.restarted],
      [0, true, false],
    );
  });
});
