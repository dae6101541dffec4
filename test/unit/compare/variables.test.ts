import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rowsOfDump, tableOfDump } from '../../../src/input/variable/dump';
import {
  checkExpression,
  javascriptDump,
  subscripted,
  withoutInserting,
} from '../../../src/input/variable/dump-code';
import { readTree } from '../../../src/input/variable/variable-tree';
import { finish } from '../../../src/work';

/** Reads a tree of `[name, value, children, fields]`, which an adapter lists `limit` children at a time. */
function read(root, limit = Infinity) {
  const lists = [[]];
  const variableOf = ([name, value, children, fields]) => ({
    name,
    value,
    variablesReference: children ? lists.push(children) - 1 : 0,
    ...fields,
  });
  return readTree(variableOf(root), async ({ variablesReference, start = 0 }) => ({
    variables: lists[variablesReference].slice(start, start + limit).map(variableOf),
  }));
}

const entries = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => [`[${from + at}]`, String(from + at)]);
const texts = (count) => entries(count).map(([, value]) => value);

describe('the plain tree of variables', () => {
  it('leaves out what is no entry', async () => {
    const row = ['0', 'int[2]@7', [['length', '2'], ...entries(2), ['[Raw View]', '', entries(5)]]];
    assert.deepEqual(await read(['dp', 'size=1', [row, ['[[Prototype]]', 'Array', entries(3)]]]), [texts(2)]);
  });

  it('follows ranges, “more” and pages to the end', async () => {
    assert.deepEqual(
      await read(['dp', '', [...entries(100), ['[More...]', '', entries(50, 100)]]]),
      texts(150),
    );
    assert.deepEqual(
      await read([
        'dp',
        '',
        [
          ['[0..1]', '', entries(2)],
          ['[2..3]', '', entries(2, 2)],
        ],
      ]),
      texts(4),
    );
    assert.deepEqual(await read(['dp', '', entries(250), { indexedVariables: 250 }], 100), texts(250));
  });

  it('unboxes Java’s numbers, shown at once, loaded lazily or kept in a field', async () => {
    const row = [
      ['0', 'Integer@21 "7"', [['value', '7']]],
      ['1', 'Integer@22', [['', 'Integer@22 "-5"', [['value', '-5']]]]],
      [
        '2',
        'Long@23',
        [
          ['MAX_VALUE', '9'],
          ['value', '3'],
        ],
      ],
      ['3', 'null'],
    ];
    assert.deepEqual(await read(['dp', 'Integer[1][]@8', [['0', 'Integer[4]@9', row]]]), [
      ['7', '-5', '3', 'null'],
    ]);
  });

  it('never takes a part for the whole', async () => {
    for (const root of [
      ['dp', '', [...entries(10), ['[timed out]', '']]],
      ['dp', 'std::vector of length 1200, capacity 1200', entries(1000)],
      ['dp', '{...}', entries(1000)],
      ['dp', '', entries(64), { type: 'int [200]' }],
      ['dp', '', [...entries(3), ...entries(3, 197)]],
    ]) {
      await assert.rejects(read(root), { code: 'cut-short' });
    }
  });

  it('refuses a map whose keys and values are numbered alike, and an array past the limit', async () => {
    await assert.rejects(read(['memo', '', entries(4), { type: 'std::map<int, int>' }]), {
      code: 'not-a-table',
    });
    await assert.rejects(read(['dp', '', entries(1), { indexedVariables: 1e9 }]), { code: 'too-large' });
  });
});

describe('a variable’s value', () => {
  const dump = (value) => JSON.parse(new Function('value', `return ${javascriptDump('value')}`)(value));

  it('keeps large integers exact, and leaves holes unfilled', () => {
    const table = finish(tableOfDump(dump([[2n ** 70n, undefined], new Array(2), null])));
    assert.deepEqual(
      [table.sizes, table.get([0, 0]), table.get([0, 1]), table.get([2, 0])],
      [[3, 2], 2n ** 70n, null, null],
    );
  });

  it('reads the indices in a memo’s keys', () => {
    const table = finish(tableOfDump({ '(np.int64(1), np.int64(2))': '5', '0-1': '6', '(-1, 0)': '0' }));
    assert.deepEqual([table.sizes, table.get([1, 2]), table.get([0, 1])], [[2, 3], 5, 6]);
  });

  it('runs no getter, and ends on a cycle', () => {
    const cycle = [];
    cycle.push(cycle);
    assert.throws(() => finish(tableOfDump(dump(cycle))), { code: 'not-a-table' });
    assert.deepEqual(dump(Object.defineProperty({}, 0, { get: () => assert.fail() })), { 0: 'undefined' });
  });

  it('makes a grid of strings, but not of abridged ones', () => {
    assert.deepEqual(
      rowsOfDump(['"#.", \'\\000\' <repeats 27 times>', '".#"', "'\\000' <repeats 29 times>"]),
      [
        ['#', '.'],
        ['.', '#'],
      ],
    );
    assert.deepEqual(rowsOfDump([["35 '#'", "1 '\\001'"]]), [['#', '1']]);
    assert.throws(() => rowsOfDump(['"..#"...']), { code: 'no-grid' });
  });

  it('is subscripted in Python without a key being inserted', () => {
    const paths = ['memo[3]', 'memo[1][2]', 'rows[memo[1][5]]', '(memo)[4]', 'rows[1:][0]', 'memo[2 - 1][0]'];
    const program = `
from collections import defaultdict
memo = defaultdict(dict, {1: defaultdict(int, {0: 7})})
rows = [[1], [2]]
for code in ${JSON.stringify(paths.map(withoutInserting))}:
    try: print(eval(code))
    except KeyError: print('missing')
print(len(memo), len(memo[1]))`;
    const output = execFileSync('python3', ['-c', program], { encoding: 'utf8' });
    assert.deepEqual(output.trim().split(/\r?\n/), [...Array(4).fill('missing'), '[2]', '7', '1 1']);
    assert.deepEqual(['self.memo[3][4]', 'dp'].map(subscripted), ['self.memo', undefined]);
  });

  it('is named by a path, never by code that could change the program', () => {
    for (const path of [
      'dp',
      'self.memo',
      'this->dp',
      '((Solution *)this)->dp',
      'dp[k - 1]',
      'dp[1:, 1:]',
      "t['dp']",
      '*dp@3',
      '표',
    ]) {
      checkExpression(path);
    }
    for (const code of ['dp.pop()', 'dp = []', 'dp[i++]', 'dp), (x', 'a; b', 'f`x`', 'delete dp[0]', '']) {
      assert.throws(() => checkExpression(code), { code: 'bad-expression' }, code);
    }
  });
});
