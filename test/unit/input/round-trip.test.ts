import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readWhole } from '../../../src/input/find';
import { rowsOf } from '../../../src/input/rows';
import { writeGrid } from '../../../src/input/write';
import { finish } from '../../../src/work';
import { foundAt, outcome, withCursor } from './documents';
import { grids, lineStyles, literalStyles } from './styles';

const settings = { seed: 7, numRuns: 1500 };

function readsBack(rows, { language, write }, pick: number, value: number) {
  const row = pick % rows.length;
  const col = (pick >> 3) % rows[row].length;
  const marked = write(rows, (r, c, cell) => (r === row && c === col ? cell.replace(/[-−\d]/, '‸$&') : cell));
  const { text, offset } = withCursor(marked);
  const found = foundAt(marked, language);
  assert.deepEqual(found && rowsOf(found.grid), rows, text);
  assert.deepEqual(found!.cellAt(offset), [row, col]);
  assert.equal(found!.spanOf(row, col)!.start, offset);
  const values = [...rows.flat(), ...(found!.grid.triangle ? [0] : [])];
  assert.deepEqual([found!.grid.min, found!.grid.max], [Math.min(...values), Math.max(...values)]);

  const edit = found!.edit(row, col, value);
  const edited = foundAt(`${text.slice(0, edit.start)}‸${edit.text}${text.slice(edit.end)}`, language);
  assert.deepEqual(rowsOf(edited!.grid), rows.with(row, rows[row].with(col, value)));
}

describe('a random grid', () => {
  const value = fc.integer({ min: -99, max: 9999 });

  it('is read back and edited as a literal of any style', () =>
    fc.assert(fc.property(grids(), literalStyles, fc.nat(), value, readsBack), settings));

  it('is read back and edited as lines of any style', () =>
    fc.assert(fc.property(grids(3), lineStyles, fc.nat(), value, readsBack), settings));

  it('is the same whether or not the hot loop can take its cells', () => {
    const cells = fc.constantFrom(
      ...`1 -7 1L 2LL 3n 3i32 -3i64 3i33 3i640 4. 5.0 5.00 6.5 "8" '9' "1' true False TRUE truer "true" '#' "." . * −3 - -true 1e2 007 1234567890`.split(
        ' ',
      ),
    );
    const property = fc.property(fc.array(cells, { minLength: 3, maxLength: 3 }), (row) => {
      // A no-break space before a cell stops a run.
      const [fast, slow] = [' ', '\u00a0'].map((space) => row.map((cell) => space + cell).join());
      assert.deepEqual(outcome(`[[‸0, 1, 2, 3], [0,${fast}]]`), outcome(`[[‸0, 1, 2, 3], [0,${slow}]]`));
      assert.deepEqual(outcome(`‸0,1,2,3\n0,${fast}`, 'csv'), outcome(`‸0,1,2,3\n0,${slow}`, 'csv'));
    });
    fc.assert(property, settings);
  });

  it('is read back from what writeGrid writes', () => {
    const languages = fc.constantFrom(
      ...'python javascript json c cpp java csharp go rust kotlin scala lua r haskell ocaml clojure racket matlab julia plaintext markdown'.split(
        ' ',
      ),
    );
    const maps = grids(1, fc.constant(fc.constantFrom('.', '#')));
    const isReadBack = (rows, language) => {
      const text = writeGrid(
        rows.map((row) => row.map(String)),
        language,
      );
      assert.deepEqual(rowsOf(finish(readWhole(text, undefined, language)).grid), rows, text);
    };
    fc.assert(fc.property(fc.oneof(grids(), maps), languages, isReadBack), settings);
    fc.assert(fc.property(grids(3), fc.constantFrom('csv', 'tsv'), isReadBack), {
      ...settings,
      numRuns: 200,
    });
  });
});
