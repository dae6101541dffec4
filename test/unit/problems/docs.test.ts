import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readWhole } from '../../../src/input/find';
import { paramsBeside } from '../../../src/problems/params';
import { solve } from '../../../src/solve/solve';
import { finish } from '../../../src/work';
import { problemOf } from '../solving';
import { problemTable } from './table';

describe('the docs', () => {
  it('list the problems as their files describe them (node scripts/problem-table.mjs)', () => {
    const squeeze = (text) => text.replace(/ +/g, ' ').replace(/-{3,}/g, '-');
    assert.ok(squeeze(readFileSync('docs/problems.md', 'utf8')).includes(squeeze(problemTable())));
  });

  it('have examples of the language that give the answers they state', () => {
    const sources = [...readFileSync('docs/language.md', 'utf8').matchAll(/```dp\n(.*?)```/gs)].map(
      ([, source]) => source,
    );
    assert.ok(sources.length >= 5);
    for (const source of sources) {
      const problem = problemOf(source);
      const { grid, span } = finish(readWhole(problem.example));
      const { answer } = finish(solve(problem, { ...paramsBeside(problem, problem.example, span), grid }));
      assert.equal(String(answer), /The example gives (\d+)/.exec(source)[1], source);
    }
  });
});
