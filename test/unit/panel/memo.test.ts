import assert from 'node:assert/strict';
import { memo } from '../../../src/view/memo';
import { finish } from '../../../src/work';

describe('remembered work', () => {
  it('is carried on where it was abandoned', () => {
    let steps = 0;
    const count = memo(function* (to) {
      for (let at = 0; at < to; at++) yield steps++;
      return steps;
    });
    count(5).next();
    assert.deepEqual([finish(count(5)), finish(count(5)), finish(count(2))], [5, 5, 7]);
  });

  it('fails for all who share it, and is then tried afresh', () => {
    let tries = 0;
    const work = memo(function* () {
      yield;
      if (++tries === 1) throw new Error('first');
      return tries;
    });
    const [one, other] = [work(), work()];
    one.next();
    assert.throws(() => finish(other), /first/);
    assert.throws(() => finish(one), /first/);
    assert.equal(finish(work()), 2);
  });
});
