import assert from 'node:assert/strict';
import { filled } from '../solving';
import { cherryLoops, cherryMemo } from './cherry-programs';
import { RIGHT } from './right-programs';
import { array, cellOf, compared, seeded } from './support';
import { dungeon, LAYOUTS, school } from './wrong-programs';

const random = seeded(5);
const inner = (size, wall, open) =>
  filled(size, size, (r, c) => (r * c > 0 && r + c < 2 * size - 4 && !random(0, 40) ? wall : open()));
const rooms = filled(200, 200, () => random(-1000, 900));
const puddles = inner(100, 1, () => 0);
const cherries = inner(30, -1, () => random(0, 1));

describe('tables of the judges’ sizes, where only a few layouts get a full look', () => {
  it('are right in each layout', () => {
    for (const layout of LAYOUTS) {
      assert.equal(compared('dungeon', rooms, layout(dungeon()(rooms))).verdict, 'Your table is right.');
      assert.equal(
        compared('school-route', puddles, layout(school()(puddles))).verdict,
        'Your table is right.',
      );
    }
    for (const name of ['dp[x][y]', 'from 1, with dp[0][1] = 1', 'pushing forward', 'memo from the school']) {
      const table = RIGHT['school-route'][name](puddles, () => {});
      assert.equal(compared('school-route', puddles, table).outcome, 'same', name);
    }
    for (const program of [
      cherryLoops({}),
      cherryLoops({ key: 'step, c1, c2', fromGoal: true }),
      cherryMemo({}),
    ]) {
      assert.equal(
        compared(
          'cherry-pickup',
          cherries,
          program(cherries, () => {}),
        ).outcome,
        'same',
      );
    }
  });

  it('have their mistakes named in each layout', () => {
    const exact = (up, left) => BigInt(up) + BigInt(left);
    for (const [problem, grid, program, cause] of [
      ['dungeon', rooms, dungeon({ best: Math.max }), /swapped/],
      ['dungeon', rooms, dungeon({ bound: (need) => need }), /lower bound/],
      ['dungeon', rooms, dungeon({ best: Math.max, bound: (need) => Math.min(1, need) }), /swapped/],
      ['school-route', puddles, school({ add: exact }), /left out/],
      ['school-route', puddles, school({ add: (up, left) => up + left }), /doubles/],
      ['school-route', puddles, school({ add: (up, left) => (up + left) | 0 }), /32-bit/],
    ]) {
      for (const layout of LAYOUTS.slice(0, 4)) {
        const { cause: named = '', verdict } = compared(problem, grid, layout(program(grid)));
        assert.match(named, cause, `${cause} ${layout}: ${verdict}`);
      }
    }
  });

  it('have swapped puddles named, where no transposition accounts for them', () => {
    const wide = puddles.slice(0, 80);
    const table = school({ isPuddle: (g, r, c) => g[c]?.[r] })(wide);
    for (const layout of LAYOUTS)
      assert.match(compared('school-route', wide, layout(table)).cause ?? '', /swapped/);
  });

  it('are not blamed for what was in memory before the fill', () => {
    const table = school()(puddles).map((row, r) =>
      r < 40 ? row : array(0, 100).map(() => [0, 32767, -random(1, 2e9)][random(0, 2)]),
    );
    assert.equal(cellOf(compared('school-route', puddles, table, { live: true })), null);
  });
});
