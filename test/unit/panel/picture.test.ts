import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Look } from '../../../src/protocol';
import { filled } from '../solving';
import { CHERRIES, DUNGEON, inRows, pictureOf, cacheOf, textsOf } from './composing';

const spot = (board, row, col) => ({ focus: { board, at: [row, col] } });

describe('the panel’s picture', () => {
  it('has the published table and path of Dungeon Game', () => {
    const { table, polylines } = pictureOf(cacheOf('dungeon', DUNGEON));
    assert.deepEqual(textsOf(table), ['7 5 2', '6 11 5', '1 1 6']);
    assert.deepEqual(inRows(polylines.table[0].points, 2), [
      [0, 0],
      [0, 1],
      [0, 2],
      [1, 2],
      [2, 2],
    ]);
  });

  it('lays a table filled from the other corner over the true cells', () => {
    const { table } = pictureOf(
      cacheOf(
        'min-path-sum',
        [
          [1, 2],
          [3, 5],
        ],
        {},
        { turned: true },
      ),
    );
    assert.deepEqual(textsOf(table), ['8 7', '8 5']);
  });

  it('draws an arrow from each entry read, and tells winners from ties', () => {
    const roles = (rows) =>
      pictureOf(cacheOf('dungeon', rows), spot('table', 0, 0)).inspection.marks.table.arrows.map(
        ({ from, role }) => `${from} ${role}`,
      );
    assert.deepEqual(roles(DUNGEON), ['1,0 loser', '0,1 winner']);
    assert.deepEqual(
      roles([
        [0, -1],
        [-1, 0],
      ]),
      ['1,0 tie', '0,1 tie'],
    );
  });

  it('tells blocked cells, unreachable cells and 0 apart', () => {
    const { table } = pictureOf(
      cacheOf('cherry-pickup', [
        [0, 1, 0],
        [1, -1, -1],
        [0, 0, 0],
      ]),
    );
    const [none, blocked, zero] = [2, 4, 8].map((at) => table.overview.looks[at]);
    assert.deepEqual([none, blocked, table.overview.texts[8]], [Look.none, Look.blocked, '0']);
    assert.ok(zero < Look.heatTones);
  });

  it('gives each cherry to one walker', () => {
    const { polylines } = pictureOf(cacheOf('cherry-pickup', CHERRIES));
    const picked = polylines.input.flatMap(({ points, picks }) =>
      inRows(points, 2)
        .filter((_, at) => picks[at])
        .map(String),
    );
    assert.deepEqual(picked.sort(), ['0,1', '1,0', '2,0', '2,1', '2,2']);
  });

  it('follows a read to the slice that holds it', () => {
    const cache = cacheOf('cherry-pickup', CHERRIES);
    const winner = pictureOf(cache, spot('input', 0, 0)).inspection.entry.reads.find(
      ({ role }) => role !== 'loser',
    );
    const { view, table, inspection } = pictureOf(cache, { focus: winner.id });
    assert.deepEqual([view.slice, table.title, inspection.entry.label], [[1], 'best[1, a, b]', winner.label]);
  });

  it('keeps the order of heat for counts past the largest double', () => {
    const cache = cacheOf('power[i < 30] = (power[i-1] ?? 1) * 1000000000000000\nanswer = power[29]', [[0]]);
    const tones = [...pictureOf(cache).table.overview.looks];
    assert.deepEqual([tones[0], tones[29]], [0, Look.heatTones - 1]);
    assert.deepEqual(
      tones,
      tones.toSorted((a, b) => a - b),
    );
  });

  it('shows a table that stands on no cell, and an answer with no table', () => {
    const { table, polylines } = pictureOf(
      cacheOf('f[i < 6] = (f[i-1] + f[i-2]) ?? 1\nanswer = f[5]', [[0]]),
    );
    assert.deepEqual([textsOf(table), [...polylines.table[0].points].slice(-2)], [['1 1 2 3 5 8'], [0, 5]]);
    const bare = pictureOf(cacheOf('answer = grid[5, 5]', [[4]]), { tool: 'fill', ...spot('input', 0, 0) });
    assert.deepEqual([bare.table, bare.summary.answer, bare.inspection.facts[1]], [null, 'none', 'input 4']);
  });

  it('gives the exact count of 100×100 unasked, and a larger one when asked', () => {
    const choose = (n, k) => (k ? (choose(n - 1n, k - 1n) * n) / k : 1n);
    const exact = (side, view) =>
      pictureOf(
        cacheOf(
          'school-route',
          filled(side, side, () => 0),
        ),
        view,
      ).summary.exact.text;
    assert.equal(exact(100), String(choose(198n, 99n)));
    assert.equal(exact(150), null);
    assert.equal(exact(150, { exact: true }), String(choose(298n, 149n)));
  });

  it('steps through every tying route once', () => {
    const cache = cacheOf(
      'unique-paths',
      filled(3, 3, () => 0),
    );
    const pictures = [0, 1, 2, 3, 4, 5].map((route) => pictureOf(cache, { tool: 'walk', route }));
    assert.equal(new Set(pictures.map(({ polylines }) => String(polylines.input[0].points))).size, 6);
    assert.deepEqual(
      pictures.map(({ walk }) => walk.hasNextRoute),
      [true, true, true, true, true, false],
    );
  });

  it('gives the very same boards at each step of a fill, so that none is sent again', () => {
    const cache = cacheOf('dungeon', DUNGEON);
    const [first, later] = [0, 5].map((step) => pictureOf(cache, { tool: 'fill', step }));
    for (const part of ['input', 'table', 'polylines', 'summary'])
      assert.equal(first[part], later[part], part);
  });

  it('corrects a view that was of a larger grid', () => {
    const cache = cacheOf('cherry-pickup', CHERRIES);
    const { view, inspection } = pictureOf(cache, { table: 7, slice: [99], ...spot('table', 40, 40) });
    assert.deepEqual([view.table, view.slice, inspection], [0, [4], null]);
  });

  it('shows each step’s entry with its own value, for every problem and tool', () => {
    const keys = readFileSync('test/cases/answers.jsonl', 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const small = new Map(
      keys.filter(({ rows }) => rows.flat().length <= 25).map((key) => [key.problem, key]),
    );
    assert.equal(small.size, 24);
    for (const { problem, rows, params } of small.values()) {
      const cache = cacheOf(problem, rows, params);
      for (const tool of [{ tool: 'walk' }, { tool: 'fill' }, { tool: 'fill', order: 'top-down' }]) {
        const { walk, fill } = pictureOf(cache, tool);
        for (let step = 0; step < ((walk ?? fill)?.length ?? 0); step++) {
          const { table, inspection, fill: now } = pictureOf(cache, { ...tool, step });
          const [row, col] = inspection.marks.table.cells[0];
          assert.equal(
            now?.kind === 'call' ? null : table.overview.texts[row * table.cols + col],
            inspection.entry.value,
            `${problem} ${step}`,
          );
        }
      }
    }
  });
});
