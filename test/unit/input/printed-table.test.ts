import assert from 'node:assert/strict';
import { readPrintedTable } from '../../../src/input/printed-table';
import { finish } from '../../../src/work';

/** The table in one line, with a slash between rows and one more for each further dimension. */
function shown(text: string): string {
  const { sizes, get } = finish(readPrintedTable(text));
  const part = (indices: number[]): string => {
    const left = sizes.length - indices.length;
    if (left === 0) return String(get(indices));
    const parts = Array.from({ length: sizes[indices.length] }, (_, i) => part([...indices, i]));
    return parts.join(left === 1 ? ' ' : ` ${'/'.repeat(left - 1)} `);
  };
  return part([]);
}

const TABLES = {
  '7 5 2 / 6 11 5': [
    '[[7, 5, 2], [6, 11, 5]]',
    'dp = [[7, 5, 2], [6, 11, 5]]\nanswer: 7',
    '[7, 5, 2]\n[6, 11, 5]\n7\n',
    'dp[0] = [7, 5, 2]\ndp[1] = [6, 11, 5]',
    '[[ 7.  5.  2.]\n [ 6. 11.  5.]]',
    'array([[ 7,  5,  2],\n       [ 6, 11,  5]], dtype=int32)',
    '[\n  Int32Array(3) [ 7, 5, 2 ],\n  Int32Array(3) [ 6, 11, 5 ]\n]',
    '[ [ 7n, 5n, 2n ], [ 6n, 11n, 5n ] ]',
    '0: (3) [7, 5, 2]\n1: (3) [6, 11, 5]',
    '$1 = {{7, 5, 2}, {6, 11, 5}}',
    '7 5 2 \r\n6 11 5 \r\n',
    'dp table:\n   7   5   2\n   6  11   5\n7',
    '7 5 2\n\n6 11 5\n\n',
    '2 3\n7 5 2\n6 11 5',
    '7,5,2,\n6,11,5,',
    '# 7 5 2\n# 6 11 5',
    '   0   1  2\n0  7   5  2\n1  6  11  5',
    '|   | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | 7 | 5 | 2 |\n| 1 | 6 | 11 | 5 |',
    '┌─────────┬───┬────┬───┐\n│ (index) │ 0 │ 1  │ 2 │\n├─────────┼───┼────┼───┤\n│ 0       │ 7 │ 5  │ 2 │\n│ 1       │ 6 │ 11 │ 5 │\n└─────────┴───┴────┴───┘',
    '{(0, 0): 7, (0, 1): 5, (0, 2): 2, (1, 0): 6, (1, 1): 11, (1, 2): 5}',
    'dp[0][0] = 7\ndp[0][1] = 5\ndp[0][2] = 2\ndp[1][0] = 6\ndp[1][1] = 11\ndp[1][2] = 5',
  ],
  '2 2 / 1 3 / 1 4': ['2 2\n1 3\n1 4'],
  '1 null / 2 3': [
    '1\n2 3',
    '[[1], [2, 3]]',
    '[[1, None], [2, 3]]',
    '1 -\n2 3',
    '[ [ 1, <1 empty item> ], [ 2, 3 ] ]',
    "Map(3) { '0,0' => 1, '1,0' => 2, '1,1' => 3 }",
  ],
  'Infinity 1 / -Infinity null': [
    '[[inf, 1], [-inf, nan]]',
    'INF 1\n-INF null',
    '∞\t1\n-∞\tundefined',
    '[[Infinity, 1], [-Infinity, nil]]',
  ],
  'Infinity Infinity / Infinity 1': ['inf inf\ninf 1', '[[inf, inf], [inf, 1]]'],
  '9007199254740993 -1961361076 / 465000000000000000 0.5': [
    '[[9007199254740993, -1961361076], [4.65e+17, 0.5]]',
  ],
  '1 2 3': ['[1, 2, 3]', '1 2 3', '[1 2\n 3]'],
  '1 2 / 3 4 // 5 6 / 7 8': [
    '[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]',
    '[[[1 2]\n  [3 4]]\n\n [[5 6]\n  [7 8]]]',
    '1 2\n3 4\n\n5 6\n7 8\n',
    'step 0\n1 2\n3 4\nstep 1\n5 6\n7 8',
    'k = 0\n1 2\n3 4\n\nk = 1\n5 6\n7 8',
    '--- t=0 ---\n[1, 2]\n[3, 4]\n--- t=1 ---\n[5, 6]\n[7, 8]',
    'dp[0]:\n1 2\n3 4\ndp[1]:\n5 6\n7 8',
    '[[1, 2], [3, 4]]\n[[5, 6], [7, 8]]',
  ],
  '1 / 2 // 3 / 4 /// 5 / 6 // 7 / 8': [
    '[[[[1],[2]],[[3],[4]]],[[[5],[6]],[[7],[8]]]]',
    '1\n2\n\n3\n4\n\n\n5\n6\n\n7\n8',
  ],
  '2 9 5 6': [
    '{0=2, 1=9, 2=5, 3=6}',
    '{0: 2, 1: 9, 2: 5, 3: 6}',
    "{ '0': 2, '1': 9, '2': 5, '3': 6 }",
    'Map(4) { 0 => 2, 1 => 9, 3 => 6, 2 => 5 }',
    'map[0:2 1:9 2:5 3:6]',
    'dp[0] = 2\ndp[1] = 9\ndp[2] = 5\ndp[3] = 6',
  ],
  '2 9 / null 6': [
    '{0,0=2, 0,1=9, 1,1=6}',
    '{0:0=2, 0:1=9, 1:1=6}',
    '{0-0=2, 0-1=9, 1-1=6}',
    '{0 0=2, 0 1=9, 1 1=6}',
    '{[0, 0]=2, [0, 1]=9, [1, 1]=6}',
    '{Cell[r1=0, c1=0]=2, Cell[r1=0, c1=1]=9, Cell[r1=1, c1=1]=6}',
    '{0={0=2, 1=9}, 1={1=6}}',
    '{0: [2, 9], 1: [None, 6]}',
    '{(np.int64(0), np.int64(0)): np.int64(2), (0, 1): 9, (1, 1): 6}',
    "defaultdict(<class 'dict'>, {0: defaultdict(<class 'int'>, {0: 2, 1: 9}), 1: {1: 6}})",
    'map[[0 0]:2 [0 1]:9 [1 1]:6]',
  ],
  '1 0 / 1 1': [
    '[[True, False], [True, True]]',
    'true false\ntrue true',
    '{(0, False): True, (0, True): False, (1, False): True, (1, True): True}',
  ],
  '1 / 10 / 11': ['1\n10\n11'],
};

describe('a printed table', () => {
  for (const [table, texts] of Object.entries(TABLES))
    for (const text of texts) it(JSON.stringify(text), () => assert.equal(shown(text), table));

  it('keeps a long number exact', () =>
    assert.equal(finish(readPrintedTable(`[[${3n ** 9000n}]]`)).get([0, 0]), 3n ** 9000n));

  for (const [text, code] of [
    ['[[1 2 ... 3]\n [4 5 ... 6]]', 'cut-short'],
    ['1 2\n...\n3 4', 'cut-short'],
    ['[ [ 1, 2, ... 100 more items ] ]', 'cut-short'],
    ['[ [ [Array], [Array] ] ]', 'cut-short'],
    ['(2) [Array(3), Array(3)]', 'cut-short'],
    ['{{1, 0 <repeats 100 times>}, {1, 2}}', 'cut-short'],
    ['[1, 2]\n[3, 4', 'cut-short'],
    ['{(0, 0): 7, (0, 1): 5, (1, 0): 1', 'cut-short'],
    ['[[1, 2], [3, 4', 'unclosed'],
    ['1 2 3\n4 oops 6', 'not-a-number'],
    ['no numbers here', 'no-grid'],
  ])
    it(`refuses ${JSON.stringify(text)}`, () => assert.throws(() => shown(text), { code }));
});
