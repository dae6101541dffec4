import assert from 'node:assert/strict';
import { BUILT_IN_IDS, builtInProblem } from '../../src/problems/built-in';
import { writeFile } from '../editor/documents';
import { solved } from '../unit/solving';
import { randomGrid } from './inputs.mjs';
import { medians, ms, report, timed } from './measure.mjs';

const params = { k: 50 };

/** Every problem at its judge's limit, and a user's copy of it, from text to answer and path. */
export async function catalogue({ api, draw }) {
  const lines = [];
  for (const id of BUILT_IN_IDS) {
    await writeFile(`my-${id}.dp`, builtInProblem(id).source);
    const sample = randomGrid(draw, id);
    const plain = solved(id, sample, params, { plain: true });
    const entries = plain.tables.reduce((sum, { length }) => sum + length, 0);
    const [first, { answer }] = await timed(() => api.solve(id, JSON.stringify(sample), params));
    assert.equal(answer, String(plain.answer));

    const [builtIn, copy] = await medians(5, async () => {
      const text = JSON.stringify(randomGrid(draw, id));
      const [[builtIn, result], [copy, again]] = [
        await timed(() => api.solve(id, text, params)),
        await timed(() => api.solve(`my-${id}`, text, params)),
      ];
      assert.equal(again.answer, result.answer);
      return [builtIn, copy];
    });
    const figures = `${ms(builtIn)}, ${((builtIn * 1e6) / entries).toFixed(0)} ns an entry (first call ${ms(first)}, copy ${ms(copy)})`;
    lines.push(report(`${id} ${sample.length}×${sample.at(-1).length}`, figures, first < 1000));
  }
  return lines;
}
