import assert from 'node:assert/strict';
import { tableText } from '../../../src/view/table-text';
import { finish } from '../../../src/work';
import { filled } from '../solving';
import { DUNGEON, composed, cacheOf } from './composing';

const text = (problem, rows, format, language = 'json') =>
  finish(tableText(composed(cacheOf(problem, rows)).served.table.source, format, language));

describe('a table as text', () => {
  it('is CSV', () => assert.equal(text('dungeon', DUNGEON, 'csv'), '7,5,2\n6,11,5\n1,1,6\n'));

  it('keeps a triangle’s shape', () => assert.equal(text('triangle', [[2], [3, 4]], 'csv'), '5\n3,4\n'));

  it('is Markdown with row and column numbers', () => {
    const lines = ['| `cost[r, c]` | 0 | 1 |', '| --: | --: | --: |', '| **0** | 1 | 3 |', ''];
    assert.equal(text('min-path-sum', [[1, 2]], 'markdown'), lines.join('\n'));
  });

  it('is a literal with the language’s own word for none', () => {
    const rows = [
      [0, -1],
      [1, 0],
    ];
    assert.deepEqual(JSON.parse(text('cherry-pickup', rows, 'literal')), [
      [1, null],
      [1, 0],
    ]);
    assert.match(text('cherry-pickup', rows, 'literal', 'python'), /\[1, None\]/);
  });

  it('has long numbers whole', () => {
    assert.match(
      text(
        'unique-paths',
        filled(51, 51, () => 0),
        'csv',
      ),
      /,100891344545564193334812497256\n$/,
    );
  });
});
