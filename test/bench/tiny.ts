// Small inputs of ever-changing shapes, as Check My Solution asks for them.

import assert from 'node:assert/strict';
import { builtInProblem } from '../../src/problems/built-in';
import { firstBreach } from '../../src/solve/conditions';
import { inputsFromPlain } from '../../src/solve/inputs';
import { solve } from '../../src/solve/solve';
import { finish } from '../../src/work';
import { list, randomGrid, word } from './inputs.mjs';
import { judged, median, table, timed } from './measure.mjs';

const [BATCH, BATCHES, TARGET] = [2000, 9, 25_000];

const grid = (id) => (draw) => ({ grid: randomGrid(draw, id, draw(1, 6), draw(1, 6), 1) });
const INPUTS = {
  dungeon: grid('dungeon'),
  'school-route': grid('school-route'),
  'cherry-pickup': grid('cherry-pickup'),
  'longest-increasing-path': grid('longest-increasing-path'),
  'maximal-rectangle': grid('maximal-rectangle'),
  knapsack(draw) {
    const count = draw(1, 6);
    return { capacity: draw(1, 30), weights: list(draw, count, 1, 9), values: list(draw, count, 0, 99) };
  },
  lcs: (draw) => ({ a: word(draw, draw(1, 8), 'abc'), b: word(draw, draw(1, 8), 'abc') }),
};

export async function tiny({ api, draw }) {
  const rows = [];
  for (const [id, drawInputs] of Object.entries(INPUTS)) {
    const problem = builtInProblem(id);
    const [checks, calls] = [[], []];
    for (let batch = 0; batch < BATCHES; batch++) {
      const plain = Array.from({ length: BATCH }, () => drawInputs(draw));
      const given = plain.map((inputs) => finish(inputsFromPlain(problem, inputs)));
      const [checking, answers] = await timed(() =>
        given.map((inputs) => {
          const solution = finish(solve(problem, inputs));
          finish(firstBreach(problem.conventions[0].promises, solution));
          return String(solution.answer);
        }),
      );
      const [calling] = await timed(async () => {
        for (const [at, inputs] of plain.entries())
          assert.equal((await api.solve(id, inputs)).answer, answers[at]);
      });
      for (let at = 0; at < BATCH; at += 20)
        assert.equal(answers[at], String(finish(solve(problem, given[at], { plain: true })).answer));
      checks.push(checking);
      calls.push(calling);
    }
    const rateOf = (time) => Math.round((BATCH / time) * 10) * 100;
    const shown = (time) => judged(rateOf(time).toLocaleString('en-US'), rateOf(time) >= TARGET);
    rows.push([
      `\`${id}\``,
      shown(median(checks)),
      rateOf(checks[0]).toLocaleString('en-US'),
      shown(median(calls)),
    ]);
  }
  return table(
    ['Solves a second', 'Answer and promises', `The first ${BATCH}`, 'The API, with the path'],
    rows,
  );
}
