import assert from 'node:assert/strict';
import { foundAt, withCursor } from './documents';

function edited(language, marked, row, col, value) {
  const { text } = withCursor(marked);
  const edit = foundAt(marked, language)!.edit(row, col, value);
  return text.slice(0, edit.start) + edit.text + text.slice(edit.end);
}

describe('an edit of the cell at row 0, column 1', () => {
  for (const [language, before, value, after] of [
    ['python', '[[‸1, 2], [3, 4]]', -70, '[[1, -70], [3, 4]]'],
    ['python', '[[‸True, True]]', 0, '[[True, False]]'],
    ['python', '[[‸1., 2.]]', 5, '[[1., 5.]]'],
    ['java', '{{‸1L, 2L}}', 5, '{{1L, 5L}}'],
    ['rust', '[[‸1, 2_i64]]', 5, '[[1, 5_i64]]'],
    ['json', '[[‸"1","0"]]', 1, '[["1","1"]]'],
    ['cpp', "{{‸'.', '.'}}", '#', "{{'.', '#'}}"],
    ['python', '["‸..#", "#.."]', '#', '[".##", "#.."]'],
    ['plaintext', '‸01-1\n111', -1, '0-1-1\n111'],
    ['markdown', '| ‸1 | **2** |\n|-|-|\n| 3 | 4 |', 9, '| 1 | **9** |\n|-|-|\n| 3 | 4 |'],
    ['r', 'cbind(c(‸1, 2), c(3, 4))', 9, 'cbind(c(1, 2), c(9, 4))'],
    ['python', 'solution(4, 3, [[‸2, 2]])', 1, 'solution(4, 3, [[2, 2], [2, 1]])'],
    ['python', 'solution(4, 3, [‸])', 1, 'solution(4, 3, [[2, 1]])'],
    ['cpp', 'solution(4, 3, {{‸}})', 1, 'solution(4, 3, {{2, 1}})'],
    ['java', 'solution(4, 3, new int[‸0][2])', 1, 'solution(4, 3, new int[][] {{2, 1}})'],
    ['csharp', 'solution(4, 3, new int[‸0, 2])', 1, 'solution(4, 3, new int[,] {{2, 1}})'],
    ['rust', 'solution(4, 3, vec![‸])', 1, 'solution(4, 3, vec![vec![2, 1]])'],
    [
      'kotlin',
      'solution(4, 3, arrayOf(intArrayOf(‸3,3)))',
      1,
      'solution(4, 3, arrayOf(intArrayOf(3,3),intArrayOf(2,1)))',
    ],
    ['python', 'solution(4, 3, [[‸2, 1]])', 0, 'solution(4, 3, [])'],
    ['python', 'solution(4, 3, [[‸2, 1], [3, 3]])', 0, 'solution(4, 3, [[3, 3]])'],
    ['python', 'solution(4, 3, [[‸2, 1], [3, 3], [2, 1]])', 0, 'solution(4, 3, [[3, 3]])'],
  ])
    it(`writes ${value} into ${JSON.stringify(before)}`, () =>
      assert.equal(edited(language, before, 0, 1, value), after));

  for (const [language, before, value] of [
    ['python', '[[‸True, True]]', 2],
    ['python', '[[‸1, 2]]', '#'],
    ['python', '[[‸1, 2]]', 0.5],
    ['python', '[[‸1], [2]]', 1],
    ['c', '{{‸1u, 2u}}', -1],
    ['java', "{{‸'1', '0'}}", 10],
    ['json', '[[‸".", "."]]', '"'],
    ['plaintext', '‸011\n110', 2],
    ['plaintext', '2 3\n‸123\n456', 10],
    ['python', 'solution(4, 3, [[‸2, 2]])', 2],
    ['kotlin', 'solution(4, 3, ‸emptyArray())', 1],
  ])
    it(`cannot write ${value} into ${JSON.stringify(before)}`, () =>
      assert.throws(() => edited(language, before, 0, 1, value), { code: 'cannot-edit' }));
});
