import assert from 'node:assert/strict';
import { toggled } from '../../../src/view/walls';
import { cacheOf } from './composing';

describe('toggling a wall', () => {
  const after = (problem, row) => row.map((_, col) => toggled(cacheOf(problem, [row]).solved, [0, col]));

  it('uses the problem’s own wall', () => assert.deepEqual(after('cherry-pickup', [0, 1, -1]), [-1, -1, 0]));
  it('spells it as the map does', () => assert.deepEqual(after('unique-paths', ['.', '*']), ['*', '.']));
  it('writes # in a map with no wall yet', () => assert.deepEqual(after('unique-paths', ['.']), ['#']));
});
