// Files that users have stored must open in every later release. The samples are never edited.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { problemOf, solved } from '../solving';

const FOLDER = 'test/cases/version-1';
const keys = readFileSync('test/cases/answers.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
keys.push({
  problem: 'later-words',
  rows: [
    [1, 2],
    [3, 4],
  ],
  params: {},
  answer: '17',
});

describe('a .dp file of version 1', () => {
  for (const name of readdirSync(FOLDER).filter((name) => name.endsWith('.dp'))) {
    it(`${name} keeps its fields and its answers`, () => {
      const source = readFileSync(`${FOLDER}/${name}`, 'utf8');
      const problem = problemOf(source);
      for (const field of ['title', 'judges', 'about', 'example', 'says', 'otherwise'])
        assert.equal(problem[field], new RegExp(`^ *${field}: (.*)`, 'm').exec(source)?.[1]);
      const own = keys.filter(({ problem }) => `${problem}.dp` === name);
      assert.ok(own.length);
      for (const { rows, params, answer } of own)
        assert.equal(String(solved(source, rows, params).answer), answer);
    });
  }
});
