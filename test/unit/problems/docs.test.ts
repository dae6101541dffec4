import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { siteIn } from '../../../src/input/site';
import { readInputs } from '../../../src/problems/read-inputs';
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
      const site = finish(siteIn({ text: problem.example, languageId: '', path: '' }));
      const { answer } = finish(solve(problem, finish(readInputs(problem, site)).inputs));
      assert.equal(String(answer), /The example gives (\d+)/.exec(source)[1], source);
    }
  });
});
