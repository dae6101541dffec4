import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { builtInProblems } from '../../../src/problems/built-in';
import { checkProblem } from '../../../src/recurrence/check';
import { completionsAt } from '../../../src/recurrence/completions';
import { Refusal } from '../../../src/refusal';
import { explain } from '../../../src/solve/explain/explain';
import { answerEntry } from '../../../src/solve/solution';
import { routeOf, solved, solvedWith } from '../solving';

const OTHER_INPUTS = Object.fromEntries(
  readFileSync('test/cases/sequences.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .reverse()
    .map(({ problem, input }) => [problem, input]),
);
const TABLE = 't[r < rows, c < cols] = 1\n';

describe('a mistake in a .dp file', () => {
  // The span that is underlined stands between « and ».
  const cases = [
    ['answer = min(1 «2»)', '“,” is missing'],
    ['answer = (1 + «2»\n', '“)” is missing'],
    ['answer = min(grid[0, 0] «grid»[0, 1])', '“,” is missing'],
    ['answer = min(1, «2»\nx = max(1, 2)', '“)” is missing'],
    ['answer = grid[0, 0] «?» 0', 'a ?? b'],
    ['t[r «<=» rows] = 1', 'stays below its size'],
    [
      `${Array.from({ length: 100 }, (_, at) => `v${at} = 1\n`).join('')}«answer» = 1`,
      '100 tables and values',
    ],
    ['input: a: «array»', 'An input is'],
    ['input: a: list«,» k: int', 'with a name for its length'],
    ['input: a: list[n]\nanswer = «rows»', 'not defined'],
    ['input: a: list[n], «n»: int\nanswer = 1', 'defined twice'],
    ['input: a: grid, «b»: grid\nanswer = 1', 'one grid at most'],
    ['input: a: list[n]\n«wall: 1»\nanswer = 1', 'the problem has none'],
    ['input: a: list[n]\nanswer = «a[0, 0]»', 'takes 1 indices'],
    ['input: s: string[n]\nanswer = «s[0]» + 1', 'This is a character'],
    ['input: s: string[n]\nanswer = «s[0] == 0»', 'Put a character in quotes'],
    ['input: a: list[n]\nanswer = «digit(a[0])»', 'one character of a string'],
    ['answer = grid[0, 0] == «"1"»', 'needs no quotes'],
    ['answer = 1\n«require: answer > 0»', 'only the inputs'],
    ['t[i < 2] = 1\nchooses: "{«next(k)»}"\nanswer = 1', 'one of the table’s indices'],
    ['answer = 1\n«call: f(grid)»', 'describes a judge'],
    ['answer = 1\n«judge: X»\nlimits: rows in 1..2', 'one “call:” line'],
    ['param: k\nanswer = 1\njudge: X\n«call: f(grid)»', 'does not give the program “k”'],
    ['answer = 1\njudge: X\ncall: f(grid)\nlimits: «n» in 1..2', 'not an input'],
    ['answer = 1\njudge: X\ncall: f(«walls(grid)»)', 'needs a line such as'],
    ['answer = 1\n«variant: other»', 'answer = …'],
    ['answer = 1 «+»', 'A value is missing'],
    ['answer = if 1 < 2 «3» else 4', '“then” is missing'],
    ['answer = if 1 < 2 then «3»\n', '“else” is missing'],
    ['answer = if rows «=» 2 then 3 else 4', 'Write “==”'],
    ['answer = if 1 < 2 «&&» 2 < 3 then 3 else 4', 'Write “and”'],
    ['answer = 7 /«/» 2', 'Write “/”'],
    ['answer = grid[0]«[»0]', 'Write “[r, c]”'],
    ['answer = 1«.»5', 'Numbers are whole'],
    ['answer = 5 % «1e9»', 'Numbers are whole'],
    ['t[r«,» c] = 1', 'An index needs its size'],
    ['«titel:» Mine\nanswer = 1', '“titel:” does not belong'],
    ['shape: «round»\nanswer = 1', 'A shape is'],
    ['answer = «nope» + 1', '“nope” is not defined'],
    ['answer = «constructor»', '“constructor” is not defined'],
    ['answer = «__proto__»[0]', '“__proto__” is not defined'],
    ['f(x) = x + «y»\nanswer = 1', '“y” is not defined'],
    [`${TABLE}answer = «t[0]»`, 'takes 2 indices, not 1'],
    [`${TABLE}answer = «t(0, 0)»`, 'square brackets'],
    ['answer = «grid[0, 0, 0]»', 'takes 2 indices, not 3'],
    ['answer = «rows[0]»', 'single value'],
    ['f(x) = x\nanswer = «f(1, 2)»', 'takes 1 arguments, not 2'],
    ['answer = «min()»', 'called with its arguments'],
    ['f(x) = «f(x)»\nanswer = f(1)', 'calls itself'],
    ['answer = 1 + «"#"»', 'This is a symbol'],
    ['answer = 1 + «(1 < 2)»', 'This is a condition'],
    ['answer = if «grid[0, 0]» then 1 else 0', 'A condition is needed'],
    ['answer = if «rows == "#"» then 1 else 0', 'One side is a symbol'],
    ['wall: 1\nanswer = if grid[0, 0] == «"#"» then 1 else 0', 'no cell holds it'],
    [`${TABLE}«t» = 2\nanswer = 1`, 'defined twice'],
    ['t[r < 2, «r» < 2] = 1\nanswer = 1', 'defined twice'],
    ['«rows» = 2\nanswer = 1', 'built in'],
    ['«t»[r < 2] = 1', 'needs a line “answer = …”'],
    ['t[r < 2, c < «r» + 1] = 1\nanswer = 1', 'A size cannot use an index'],
    ['t[r < «answer»] = 1\nanswer = t[0]', 'must be known before'],
    ['«t»[a < 1, b < 1, c < 1, d < 1, e < 1] = 1\nanswer = 1', '4 indices at most'],
    ['«means: nothing»\nanswer = 1', 'right under one'],
  ];
  for (const [marked, words] of cases) {
    it(marked.replaceAll('\n', ' ⏎ '), () => {
      const { problem, diagnostics } = checkProblem('test', marked.replace(/[«»]/g, ''));
      assert.equal(problem, undefined);
      assert.equal(diagnostics.length, 1);
      assert.ok(diagnostics[0].message.includes(words), diagnostics[0].message);
      assert.deepEqual(diagnostics[0].span, { start: marked.indexOf('«'), end: marked.indexOf('»') - 1 });
    });
  }

  const doubling = Array.from({ length: 40 }, (_, n) => `f${n + 1}(x) = f${n}(x) + f${n}(x)`).join('\n');
  const excesses = {
    'brackets 20,000 deep': `answer = ${'('.repeat(20_000)}1${')'.repeat(20_000)}`,
    'a sum of 10,000 terms': `answer = 1${' + 1'.repeat(10_000)}`,
    'ranges 2,000 deep': `answer = sum(1 for ${Array.from({ length: 2000 }, (_, n) => `i${n} in 0..1`).join(', ')})`,
    'functions that double 40 times': `f0(x) = x\n${doubling}\nanswer = f40(1)`,
    'a megabyte of text': `answer = 1 # ${'x'.repeat(2 ** 20)}`,
  };
  for (const [name, source] of Object.entries(excesses)) {
    it(`${name} is refused`, () =>
      assert.match(checkProblem('test', source).diagnostics[0].message, /too deeply|at most/));
  }
});

describe('a .dp file', () => {
  it('may use any name, even one that means something to JavaScript', () => {
    const source =
      'param: __proto__\nconstructor[toString < 2] = toString + __proto__\n값 = constructor[1]\nanswer = 값';
    assert.equal(solved(source, [[0]], JSON.parse('{"__proto__": 4}')).answer, 5);
    assert.throws(
      () => solved('param: constructor\nanswer = constructor', [[0]]),
      /needs a value for constructor/,
    );
  });

  it('may have a byte-order mark and Windows line ends', () => {
    const { problem } = checkProblem('test', '\ufefftitle: Mine\r\n# note\r\nanswer = 1\r\n  + 2\r\n');
    assert.equal(problem.title, 'Mine');
  });

  it('damaged at random gives diagnostics, a refusal or an answer, and never a crash', () => {
    const pieces = fc.constantFrom(
      ...'()[],"#:<=-+*/%01rc\n',
      '',
      'none',
      'answer',
      '..',
      '??',
      'if',
      'for',
      'grid',
      'min',
      'max',
      'sum',
      'rows',
      '99999999999',
    );
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(3), pieces), { minLength: 1, maxLength: 3 });
    let solvedCount = 0;
    const survives = ({ id, source, shape }, edits) => {
      const start = source.search(/^(shape|input):/m);
      const text = edits.reduce((text, [at, cut, piece]) => {
        const from = start + (at % (text.length - start));
        return text.slice(0, from) + piece + text.slice(from + cut);
      }, source);
      const { problem, diagnostics } = checkProblem('test', text);
      for (const { span } of diagnostics)
        assert.ok(span.start >= 0 && span.start <= span.end && span.end <= text.length);
      if (!problem) return assert.ok(diagnostics.length);
      try {
        const grid =
          shape === 'triangle'
            ? [[1], [0, 1]]
            : [
                [0, 0, 1],
                [0, 1, 0],
                [0, 0, 0],
              ];
        const solution = solvedWith(text, { grid, k: 2, ...OTHER_INPUTS[id] });
        routeOf(solution);
        explain(solution, answerEntry(solution));
        solvedCount++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    };
    fc.assert(fc.property(fc.constantFrom(...builtInProblems()), damage, survives), {
      seed: 5,
      numRuns: 3000,
    });
    assert.ok(solvedCount > 300);
  });

  it('may hold a long sum, and names the limit past it', () => {
    const sumOf = (terms) => `answer = ${Array(terms).fill('grid[0, 0]').join(' + ')}`;
    assert.equal(solved(sumOf(240), [[2]]).answer, 480);
    assert.match(checkProblem('test', sumOf(300)).diagnostics[0].message, /250 operations deep/);
  });

  it('offers its own names while it is half typed', () => {
    const source = 'param: k\nopen(x, y) = 1\nbest[r < rows, c < cols] = max(j for j in 0..';
    const labels = completionsAt(source, source.length).map(({ label }) => label);
    for (const name of ['k', 'open', 'best', 'r', 'c', 'j', 'grid', 'gcd', 'none'])
      assert.ok(labels.includes(name), name);
    assert.ok(!labels.includes('x') && !labels.includes('title:'));
    assert.deepEqual(completionsAt('title: My ', 10), []);
  });
});
