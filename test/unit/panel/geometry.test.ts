import fc from 'fast-check';
import assert from 'node:assert/strict';
import { arrange } from '../../../src/panel/board/arrange';
import { closeUp, revealing, zoomed } from '../../../src/panel/board/camera';
import { shortened } from '../../../src/panel/draw/cells';
import { FITTED, cellAt, centreOf, frameOf, isInSight, showsNumbers } from '../../../src/panel/draw/frame';
import { areaFor } from '../../../src/panel/draw/patches';

const axes = { row: '', col: '', first: 0 };
const between = (min, max) => fc.integer({ min, max });
const side = fc.oneof(between(1, 30), between(1, 2000), between(1, 100_000));
const share = between(0, 999).map((thousandths) => thousandths / 1000);
const shots = fc
  .record({
    rows: side,
    cols: side,
    longest: between(1, 60),
    width: between(150, 1500),
    height: between(96, 1000),
    scale: fc.oneof(fc.constant(0), share, between(1, 100)),
    down: share,
    across: share,
  })
  .map(({ rows, cols, longest, width, height, scale, down, across }) => ({
    board: { rows, cols, longest, axes, overview: { rowStep: Infinity, colStep: Infinity } },
    room: { width, height },
    camera: { scale, row: down * rows, col: across * cols },
    cell: [Math.floor(across * rows), Math.floor(down * cols)],
  }));
const forAnyShot = (check) =>
  fc.assert(
    fc.property(
      shots,
      (shot) => void check(shot, (camera = shot.camera) => frameOf(shot.board, shot.room, camera)),
    ),
    { seed: 1, numRuns: 1000 },
  );

describe('the panel’s geometry', () => {
  it('fits any board whole into any room', () =>
    forAnyShot(({ board, room }, frame) => {
      const { top, left, bottom, right, body } = frame(FITTED);
      assert.deepEqual([top, left, bottom, right], [0, 0, board.rows, board.cols]);
      assert.ok(body.x + body.width <= room.width + 1e-6 && body.y + body.height <= room.height + 1e-6);
    }));

  it('brings a cell into sight, where a click finds it', () =>
    forAnyShot((shot, frame) => {
      const moved = frame(revealing(shot, shot.cell));
      assert.ok(isInSight(moved, ...shot.cell));
      assert.deepEqual(cellAt(moved, ...centreOf(moved, ...shot.cell)), shot.cell);
    }));

  it('shows numbers in a close-up', () =>
    forAnyShot((shot, frame) => assert.ok(showsNumbers(shot.board, frame(closeUp(shot, shot.cell)).cell))));

  it('fetches all that is in sight, and an amount that the room bounds', () =>
    forAnyShot(({ board, room }, frame) => {
      const { top, left, bottom, right } = frame();
      const { row, col, rows, cols, rowStep, colStep } = areaFor(board, frame());
      assert.ok(row <= top && col <= left && row + rows * rowStep >= bottom && col + cols * colStep >= right);
      assert.ok(rows <= room.height + 400 && cols <= room.width + 400);
    }));

  it('zooms about the pointer', () => {
    const shot = {
      board: { rows: 2000, cols: 2000, longest: 9, axes },
      room: { width: 500, height: 500 },
      camera: { scale: 2, row: 900, col: 900 },
    };
    const under = (camera) => cellAt(frameOf(shot.board, shot.room, camera), 123.4, 345.6);
    assert.deepEqual(under(zoomed(shot, 12, [123.4, 345.6])), under(shot.camera));
  });

  it('stacks wide boards, and gives the table the room where only one can be read', () => {
    const placed = (rows, cols) =>
      arrange(Array(2).fill({ rows, cols, longest: 3, axes }), [28, 28], { width: 640, height: 520 });
    assert.deepEqual([placed(3, 3).stacked, placed(3, 20).stacked], [false, true]);
    assert.ok(placed(20, 20).rooms[1].width > 2 * placed(20, 20).rooms[0].width);
  });

  it('cuts a long number short without rounding it', () => {
    assert.deepEqual([shortened('1999999', 32, 9), shortened('19999', 32, 9)], ['1999…', '19999']);
  });
});
