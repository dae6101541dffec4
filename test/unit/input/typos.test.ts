import assert from 'node:assert/strict';
import fc from 'fast-check';
import { rowsOf } from '../../../src/input/rows';
import { Refusal } from '../../../src/refusal';
import { foundAt } from './documents';
import { grids, lineStyles, literalStyles } from './styles';

/** Left out are comment marks, which switch a row off, and `=`, which begins an answer. */
const keys = fc.constantFrom(...'?xO-.,;:+_ [](){}"\'', '[]', '()', '{}');

/** What is typed into a cell: a key put in or in place of a character, a character deleted, or all of them. */
const typos = fc.oneof(
  fc.tuple(fc.nat(), fc.nat(1), fc.oneof(keys, keys, fc.constant(''))).map(([place, cut, key]) => (cell) => {
    const at = place % (cell.length + 1);
    return cell.slice(0, at) + key + cell.slice(at + cut);
  }),
  fc.oneof(keys, fc.constant('')).map((key) => () => key),
);

function read(marked: string, language: string) {
  try {
    return foundAt(marked, language);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function isNeverMisread(rows, { language, write }, typo, pick: number) {
  const row = pick % rows.length;
  const col = (pick >> 4) % rows[row].length;
  const cursorRow = (row + 1 + ((pick >> 8) % (rows.length - 1))) % rows.length;
  const written = (change) =>
    write(rows, (r, c, cell) => {
      if (r === cursorRow && c === 0) return cell.replace(/[-−\d]/, '‸$&');
      return r === row && c === col ? change(cell) : cell;
    });
  const before = read(written(String), language);
  const after = read(written(typo), language);
  if (!before || !after || after.notes.some((note) => !before.notes.includes(note))) return;
  // Two rows of two, less the second cell, are a sound triangle.
  if (after.grid.triangle && String(rows.map((cells) => cells.length)) === '2,2') return;
  const [expected, actual] = [before, after].map(({ grid }) => rowsOf(grid));
  const changed = actual.flat().filter((cell, i) => cell !== expected.flat()[i]);
  const [shape, expectedShape] = [actual, expected].map((each) => each.map((cells) => cells.length));
  assert.deepEqual(shape, expectedShape, written(typo));
  assert.ok(changed.length <= 1, written(typo));
}

describe('a typo in one cell', () => {
  const small = grids(2, fc.constantFrom(fc.nat(1), fc.integer({ min: -99, max: 99 }))).filter(
    (rows) => rows[0].length < 10,
  );
  const settings = { seed: 3, numRuns: 3000 };

  it('changes no other cell of a literal without a word', () =>
    fc.assert(fc.property(small, literalStyles, typos, fc.nat(), isNeverMisread), settings));

  it('changes no other cell of lines without a word', () =>
    fc.assert(fc.property(small, lineStyles, typos, fc.nat(), isNeverMisread), settings));
});
