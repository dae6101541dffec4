import assert from 'node:assert/strict';
import { giving, merge } from '../../../src/editor/choice';
import { withCell } from '../../../src/editor/edits';
import { MAX_CACHED_BYTES, Solutions } from '../../../src/editor/solutions';
import { gridFromRows, rowsOf } from '../../../src/input/rows';
import { siteIn } from '../../../src/input/site';
import { builtInProblem } from '../../../src/problems/built-in';
import { readInputs } from '../../../src/problems/read-inputs';
import { checkProblem } from '../../../src/recurrence/check';
import { orRefusal } from '../../../src/refusal';
import { SMALL_BUDGET } from '../../../src/solve/limits';
import { finish } from '../../../src/work';

const gridOf = (rows) => finish(gridFromRows(rows));
const tableOf = (size) => checkProblem('wide', `t[i < ${size}] = i + grid[0, 0]\nanswer = t[5]`).problem;

describe('the cache of solutions', () => {
  it('knows inputs by their cells', () => {
    const solutions = new Solutions();
    const of = (rows) => finish(solutions.of(builtInProblem('dungeon'), { grid: gridOf(rows) })).solution;
    const first = of([[-1, -2]]);
    assert.deepEqual([of([[-1], [-2]]).answer, of([[-1, -3]]).answer], [4, 5]);
    assert.notEqual(of([[-1], [-2]]), first);
    assert.equal(of([[-1, -2]]), first);
  });

  it('stays within its bytes, and lets the oldest go', () => {
    const [solutions, problem] = [new Solutions(), tableOf(5_000_000)];
    const of = (cell) => finish(solutions.of(problem, { grid: gridOf([[cell]]) }, SMALL_BUDGET)).solution;
    const all = Array.from({ length: 8 }, (_, cell) => of(cell));
    assert.ok(solutions.bytes > MAX_CACHED_BYTES / 2 && solutions.bytes <= MAX_CACHED_BYTES);
    assert.equal(of(7), all[7]);
    assert.notEqual(of(0), all[0]);
    solutions.release();
    assert.equal(solutions.bytes, 0);
  });

  it('keeps a refusal, but does not hold that of a small budget against a command', () => {
    const [solutions, problem, inputs] = [new Solutions(), tableOf(15_000_000), { grid: gridOf([[1]]) }];
    const unasked = () => finish(orRefusal(solutions.of(problem, inputs, SMALL_BUDGET)));
    assert.equal(unasked().code, 'too-large');
    assert.equal(unasked(), unasked());
    const asked = finish(solutions.of(problem, inputs));
    assert.equal(asked.solution.answer, 6);
    assert.equal(unasked(), asked);
  });
});

describe('a value that the user gives', () => {
  const problem = builtInProblem('divisible-paths');
  const merged = (text, choice) => {
    const site = finish(siteIn({ text, languageId: '', path: '' }));
    return finish(merge(problem, finish(readInputs(problem, site)), choice));
  };

  it('holds until the one in the text changes', () => {
    const given = merged('grid = [[1,2]], k = 3', giving({ key: problem.id, params: {} }, { k: 5 }));
    assert.deepEqual([given.inputs.k, given.notes.length], [5, 1]);
    assert.equal(merged('grid = [[1,9]], k = 3', given.choice).inputs.k, 5);
    const changed = merged('grid = [[1,9]], k = 4', given.choice);
    assert.deepEqual([changed.inputs.k, changed.choice.params], [4, {}]);
  });

  it('fills in for one that the text lacks', () => {
    assert.deepEqual(merged('[[1,2]]', { key: problem.id, params: {} }).missing, [{ name: 'k' }]);
    const given = merged('[[1,2]]', { key: problem.id, params: { k: 5 } });
    assert.deepEqual([given.missing, given.notes], [[], []]);
    assert.equal(merged('grid = [[1,2]], k = 2', given.choice).inputs.k, 2);
  });
});

describe('an edited copy of an input', () => {
  it('equals the grid read afresh', () => {
    for (const cell of [0, -1, 300, 2 ** 40, '#']) {
      const edited = withCell(gridOf([[1, '.', 3]]), [0, 1], cell);
      const fresh = gridOf([[1, cell, 3]]);
      assert.deepEqual(
        [rowsOf(edited), edited.min, edited.max, edited.symbols],
        [rowsOf(fresh), fresh.min, fresh.max, fresh.symbols],
      );
    }
    assert.equal(withCell('가😀c', [0, 2], '7'), '가😀7');
  });
});
