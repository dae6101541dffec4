import assert from 'node:assert/strict';
import { trials } from './slips';
import { report } from './support';
import { TEXTBOOK } from './textbook';

const ROUNDS = Math.ceil(Number(process.env.GRID_DP_SEEDS ?? 6) / 20);

describe('textbook programs with one token changed', () => {
  const all = [];
  before(() => {
    for (let round = 0; round < ROUNDS; round++)
      all.push(...TEXTBOOK.flatMap((program) => [...trials(program, round)]));
  });

  it('mostly have their true first wrong entry named', () => {
    const found = all.filter(({ isFound }) => isFound).length;
    assert.ok(all.length > 300 && found >= 0.87 * all.length, `${found} of ${all.length}`);
  });

  it('get no tick, unless the slip has made another right recurrence', () => {
    for (const { isTicked, inputs, table, comparison, isVariant } of all)
      assert.ok(!isTicked || isVariant, report(inputs, table, comparison));
  });
});
