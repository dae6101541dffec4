import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkLiteralSize, tableLiteral } from '../../src/view/table-literal';
import { filled } from './solving';

const TABLES = [
  [
    [1, null],
    [0, 5],
  ],
  [
    [-1, null],
    [-7, 5],
  ],
  [[3], [2 ** 31, null]],
  [[2n ** 62n + 1n, -(2n ** 60n) - 1n]],
];
/** What a program prints, with the stand-in that the literal's comment names. */
const printed = (rows, literal, none) =>
  rows
    .flat()
    .map((value) => value ?? none ?? /^\S+ (-\d+) stands/.exec(literal)[1])
    .join(' ');

describe('a table copied as a literal', () => {
  let folder;
  before(() => (folder = mkdtempSync(join(tmpdir(), 'grid-dp-'))));
  after(() => rmSync(folder, { recursive: true }));
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' }).trim();

  const languages = {
    cpp(literals) {
      const prints = literals.map((literal) => `print(\n${literal});`).join('\n');
      writeFileSync(
        join(folder, 'a.cpp'),
        `#include <cstdio>\n#include <initializer_list>\ntemplate <class T> using List = std::initializer_list<T>;
        void print(List<List<long long>> t) { for (auto r : t) for (auto v : r) printf("%lld ", v); }\nint main() {\n${prints}\n}`,
      );
      run('g++', 'a.cpp', '-o', 'a');
      return run(join(folder, 'a'));
    },
    java(literals) {
      const prints = literals
        .map((literal) => `for (var r : ${literal}) for (var v : r) System.out.print(v + " ");`)
        .join('\n');
      writeFileSync(
        join(folder, 'A.java'),
        `class A { public static void main(String[] a) {\n${prints}\n} }`,
      );
      return run('java', 'A.java');
    },
    python: (literals) => run('python3', '-c', `print(*[v for t in [${literals}] for r in t for v in r])`),
    javascript: (literals) => run(process.execPath, '-p', `[${literals}].flat(2).map(String).join(' ')`),
  };
  for (const [language, print] of Object.entries(languages)) {
    it(`compiles in ${language}, and keeps every value`, () => {
      const literals = TABLES.map((rows) => tableLiteral(rows, language));
      const none = { python: 'None', javascript: 'null' }[language];
      assert.equal(print(literals), TABLES.map((rows, at) => printed(rows, literals[at], none)).join(' '));
    });
  }

  it('has a stand-in for none that is no value of the table', () =>
    assert.match(tableLiteral(TABLES[1], 'cpp'), /^\/\/ -8 stands/));

  it('compiles in Java at the largest size that is offered', () => {
    checkLiteralSize(1, 6999, 'java');
    assert.throws(() => checkLiteralSize(100, 100, 'java'), /at most/);
    const rows = filled(1, 6999, (_, c) => 2 ** 40 + c);
    assert.equal(languages.java([tableLiteral(rows, 'java')]), rows[0].join(' '));
  });

  it('is refused where a number would not fit', () => {
    assert.throws(() => tableLiteral([[2n ** 63n]], 'cpp'), /too large/);
    assert.throws(() => tableLiteral([[2n ** 53n + 1n]], 'r'), /too large/);
  });
});
