import assert from 'node:assert/strict';
import { BUILT_IN_IDS, builtInProblem } from '../../src/problems/built-in';
import { writeFile } from '../editor/documents';
import { solvedWith } from '../unit/solving';
import { JUDGES, LIST_JUDGES, randomGrid } from './inputs.mjs';
import { medians, ms, table, timed } from './measure.mjs';
import { RACES, statement } from './races.mjs';

/** The other problems at their judges' limits, and a user's copy of each, from text to answer and path. */
export async function catalogue({ api, draw }) {
  const raced = [...RACES.grids, ...RACES.sequences].map(({ id }) => id);
  const rows = [];
  for (const id of BUILT_IN_IDS.filter((id) => !raced.includes(id))) {
    await writeFile(`my-${id}.dp`, builtInProblem(id).source);
    let first;
    const [builtIn, copy] = await medians(5, async () => {
      const inputs = JUDGES[id] ? { grid: randomGrid(draw, id) } : LIST_JUDGES[id][1](draw);
      const text = statement(inputs);
      const [builtIn, result] = await timed(() => api.solve(id, text));
      const [copy, again] = await timed(() => api.solve(`my-${id}`, text));
      const answer = String(solvedWith(id, inputs, { plain: true }).answer);
      assert.deepEqual([result.answer, again.answer], [answer, answer]);
      first ??= builtIn;
      return [builtIn, copy];
    });
    const size = JUDGES[id]?.slice(0, 2).join('×').replace('×triangle', ' rows') ?? LIST_JUDGES[id][0];
    rows.push([`\`${id}\` ${size}`, ms(builtIn), ms(first), ms(copy)]);
  }
  return table(['Input', 'Time', 'First call', 'A copy of the problem'], rows);
}
