import assert from 'node:assert/strict';
import { anchorAt } from '../../../src/editor/tracking/anchor';
import { Tracker } from '../../../src/editor/tracking/tracker';
import { rowsOf } from '../../../src/input/rows';
import { siteAt } from '../../../src/input/site';
import { orRefusal, Refusal } from '../../../src/refusal';
import { finish } from '../../../src/work';
import { Model, randomSource } from './edits';

const SEEDS = 10 * Number(process.env.GRID_DP_SEEDS ?? 12);
const sourceOf = (text) => ({ text, languageId: 'plaintext', path: '' });

/** The rows that the tracker finds, or undefined where it finds none or a broken grid. */
function rowsAt(tracker, text) {
  const site = finish(orRefusal(tracker.locate(sourceOf(text))));
  if (site instanceof Refusal || !site.grid) return undefined;
  tracker.accept(site);
  return rowsOf(site.grid.grid);
}

/** Follows the text between two `‸`. `edit` replaces a text, and gives the rows then found. */
function following(marked, isSelection = false) {
  let text = marked.replaceAll('‸', '');
  const span = { start: marked.indexOf('‸'), end: marked.lastIndexOf('‸') - 1 };
  const tracker = new Tracker(anchorAt(text, span, isSelection));
  rowsAt(tracker, text);
  return (old, replacement, rangeOffset = old === '' ? text.length : text.indexOf(old)) => {
    const whole = old === ALL;
    const change = {
      rangeOffset: whole ? 0 : rangeOffset,
      rangeLength: (whole ? text : old).length,
      text: replacement,
    };
    text =
      text.slice(0, change.rangeOffset) + replacement + text.slice(change.rangeOffset + change.rangeLength);
    tracker.edit([change], text);
    return JSON.stringify(rowsAt(tracker, text));
  };
}
const ALL = Symbol.iterator.toString();

describe('following a grid through edits', () => {
  it('finds what a fresh read of that grid finds, after any sequence of edits', () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const model = new Model(randomSource(seed));
      const tracker = new Tracker(anchorAt(model.text, model.span));
      const names = [];
      for (let step = 0; step < 12; step++) {
        rowsAt(tracker, model.text);
        const [name, changes] = model.edit();
        const { text, span, target } = model;
        // Now and then the edit is made while the file is closed.
        const isUnseen = name !== 'cut' && name !== 'renamed' && model.random(6) === 0;
        names.push(isUnseen ? `${name}, unseen` : name);
        if (isUnseen) tracker.reopen(text);
        else tracker.edit(changes, text);
        const story = `seed ${seed}: ${names.join('; ')}\n${text}`;
        const fresh = span && rowsOf(finish(siteAt(sourceOf(text), span.end - 1)).grid.grid);
        if (span) assert.deepEqual(fresh, target.rows, story);
        assert.deepEqual(rowsAt(tracker, text), fresh, story);
      }
    }
  });

  it('takes in what is typed at the ends of a selection', () => {
    const edit = following('9 9\n‸-2 -3\n10 30‸\n8 8', true);
    assert.equal(edit('', '0', 15), '[[-2,-3],[10,300]]');
    assert.equal(edit('', '5 6\n', 4), '[[5,6],[-2,-3],[10,300]]');
    assert.equal(edit('8 8', '7 7'), '[[5,6],[-2,-3],[10,300]]');
  });

  it('keeps a selection of the whole text whole', () => {
    const edit = following('‸1 2\n3 4‸\n', true);
    assert.equal(edit('', '5 6'), '[[1,2],[3,4],[5,6]]');
    assert.equal(edit(ALL, '7 8\n9 9'), '[[7,8],[9,9]]');
  });

  it('tells grids that are alike apart by what is around them', () => {
    const edit = following('a = [[1,2]]\nb = ‸[[1,2]]‸\nc = [[1,2]]');
    edit(ALL, '# top\na = [[1,2]]\nb = [[1,2]]\nc = [[1,2]]');
    assert.equal(edit('b = [[1', 'b = [[1'), '[[1,2]]');
    assert.equal(edit(ALL, 'a = [[1,2]]\nb = [[5,2]]\nc = [[1,2]]'), '[[5,2]]');
  });

  it('does not stray to a neighbour of the same name, and comes back on undo', () => {
    const edit = following('g = [[1,2]]\ng = ‸[[3,4]]‸\n');
    assert.equal(edit(ALL, 'g = [[1,2]]\n'), undefined);
    assert.equal(edit(ALL, 'g = [[1,2]]\ng = [[3,4]]\n'), '[[3,4]]');
    assert.equal(edit(ALL, 'g = [[5,6]]\ng = [[7,8]]\n'), undefined);
  });

  it('goes on with the one grid that is pasted or typed over it', () => {
    const edit = following('‸[[1,2],[3,4]]‸');
    assert.equal(edit(ALL, 'x = 1\nmaze = [[5],[6]]'), '[[5],[6]]');
    assert.equal(edit('[[5],[6]]', ''), undefined);
    for (const key of '[[7],[8]') edit('', key);
    assert.equal(edit('', ']'), '[[7],[8]]');
  });
});
