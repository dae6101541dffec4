import assert from 'node:assert/strict';
import { compare } from '../../../src/compare/compare';
import { readWhole } from '../../../src/input/find';
import { builtInProblems } from '../../../src/problems/built-in';
import { entryAt, labelOf } from '../../../src/solve/solution';
import { solve } from '../../../src/solve/solve';
import { finish } from '../../../src/work';
import { solved } from '../solving';

/** Compares a solution with its own main table, with 40 added to the entry at `changed`. */
function withItself(solution, changed = -1, options = {}) {
  const { main } = solution;
  const get = (indices) => {
    const { offset } = entryAt(main, indices);
    return offset === changed ? main.get(offset) + 40 : main.get(offset);
  };
  return finish(compare(solution, { sizes: main.sizes, notes: [], get }, { source: 'dp', ...options }));
}

function assertFindsEachChange(solution) {
  assert.equal(withItself(solution).verdict, 'Your table is right.');
  for (let offset = 0; offset < solution.main.length; offset++) {
    if (!solution.main.get(offset)) continue;
    const { firstWrong, verdict } = withItself(solution, offset);
    assert.equal(firstWrong && labelOf(firstWrong), labelOf({ table: solution.main, offset }), verdict);
  }
}

describe('comparing under any problem', () => {
  for (const problem of builtInProblems().filter(({ grid }) => grid === 'grid')) {
    it(problem.id, () => {
      const { grid } = finish(readWhole(problem.example));
      assertFindsEachChange(finish(solve(problem, { grid, k: 3 })));
    });
  }

  it('a user’s recurrence whose table does not stand on the grid', () => {
    const source =
      'best[i < cols] = max(best[i-1] ?? 0, (best[i-2] ?? 0) + grid[0, i])\nanswer = best[cols-1]';
    assertFindsEachChange(solved(source, [[2, 7, 9, 3, 1, 8]]));
  });

  it('keeps the layout that the user chose', () => {
    const solution = solved('min-path-sum', [
      [1, 3, 1],
      [1, 5, 1],
      [4, 2, 1],
    ]);
    let layout;
    const first = withItself(solution, -1, { onLayout: (name) => (layout = name) });
    const chosen = finish(first.withLayout(first.layouts.indexOf('[column][row] · transposed')));
    assert.equal(chosen.outcome, 'wrong');
    assert.equal(withItself(solution, -1, { layout }).verdict, chosen.verdict);
  });
});
