import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describeCell } from '../../../src/view/hover-text';
import { finish } from '../../../src/work';
import { filled } from '../solving';
import { cacheOf, inRows, pictureOf, textsOf } from './composing';

const SKIPS = `best[r < rows, c < cols, skips < 2] =
  max(grid[r, c] + (max(best[r-1, c, skips], best[r, c-1, skips]) ?? (if skips == 0 and r + c == 0 then 0 else none)),
      max(best[r-1, c, skips-1], best[r, c-1, skips-1]))
answer = best[rows-1, cols-1, 1]`;

describe('the first view of a table with more indices', () => {
  it('adds up a count where the answer does, in the panel and the hover', () => {
    const cache = cacheOf(
      'pipe-move',
      filled(4, 4, () => 0),
    );
    const { table, inspection } = pictureOf(cache, { focus: { board: 'table', at: [3, 3] } });
    assert.deepEqual(textsOf(table), ['0 1 1 1', '0 0 1 2', '0 0 1 2', '0 0 1 3']);
    assert.match(table.caption, /adds up its entries over every lie/);
    assert.equal(inspection.entry.parts.map(({ text }) => text).join(''), '0 + 2 + 1 = 3');
    assert.match(finish(describeCell(cache.solved, [3, 3], () => '')), /\*\*3\*\*.*0 \+ 2 \+ 1 = 3/s);
  });

  it('adds up only what the answer does, and takes its modulus', () => {
    const source =
      't[r < rows, c < cols, k < 3] = sum(t[r-1, c, k], t[r, c-1, k]) ?? k + 4\nanswer = (t[0, 1, 0] + t[0, 1, 2]) % 7';
    const { table, summary } = pictureOf(cacheOf(source, [[0, 0]]));
    assert.deepEqual([textsOf(table), summary.answer], [['3 3'], '3']);
  });

  it('is the answer’s own slice where it reads only one', () => {
    const { table } = pictureOf(
      cacheOf(
        'divisible-paths',
        [
          [5, 2, 4],
          [3, 0, 5],
          [0, 7, 2],
        ],
        { k: 3 },
      ),
    );
    assert.deepEqual(
      [textsOf(table)[2], table.caption],
      ['0 2 2', 'Only the entries with rest = 0, where the answer is.'],
    );
  });

  it('has the answer at one end of the route, for every such problem', () => {
    const keys = readFileSync('test/cases/answers.jsonl', 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    let checked = 0;
    for (const { problem, rows, params } of keys.filter(({ rows }) => rows.flat().length <= 100)) {
      const cache = cacheOf(problem, rows, params);
      if (cache.solution.main.sizes.length < 3 || !cache.solved.route) continue;
      const { table, polylines, summary } = pictureOf(cache);
      const points = inRows(polylines.table[0].points, 2);
      const ends = [points[0], points.at(-1)].map(
        ([row, col]) => table.overview.texts[row * table.cols + col],
      );
      assert.ok(ends.includes(summary.answer) && table.caption, `${problem} ${JSON.stringify(rows)}`);
      checked++;
    }
    assert.ok(checked >= 10);
  });

  it('spells out an answer that adds up several cells, except during a fill', () => {
    const source =
      't[r < rows, c < cols] = sum(t[r-1, c-1], t[r-1, c]) ?? 1\nanswer = sum(t[rows-1, c] for c in 0..cols-1)';
    const cache = cacheOf(
      source,
      filled(2, 3, () => 0),
    );
    assert.equal(pictureOf(cache).table.caption, 'The answer comes from several entries: 1 + 2 + 2 = 5.');
    assert.equal(pictureOf(cache, { tool: 'fill' }).table.caption, null);
  });

  it('tags the cell on which a skip is spent', () => {
    const [{ points, tags }] = pictureOf(cacheOf(SKIPS, [[1, -9, 2, 3]])).polylines.input;
    assert.deepEqual([tags.points.map((at) => inRows(points, 2)[at]), tags.texts], [[[0, 1]], ['0→1']]);
  });
});
