import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { builtInProblem } from '../../../src/problems/built-in';
import { chosenOn } from '../../../src/solve/explain/chosen';
import { nextRoute } from '../../../src/solve/explain/route';
import { solve } from '../../../src/solve/solve';
import { finish } from '../../../src/work';
import { routeOf, solvedWith, valuesOf } from '../solving';
import { sequenceRules } from './sequence-rules';

const keys = readFileSync('test/cases/sequences.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** The first few routes, or one that is undefined where there is none. */
function routesOf(solution) {
  const routes = [routeOf(solution)];
  for (let next; routes[0] && routes.length < 5 && (next = finish(nextRoute(solution, routes.at(-1))));)
    routes.push(next);
  return routes;
}

describe('the problems on lists, strings and numbers', () => {
  for (const [id, rule] of Object.entries(sequenceRules)) {
    it(`${id} meets its answer keys, with the same tables from the sweep and the plain evaluator`, () => {
      const own = keys.filter(({ problem }) => problem === id);
      assert.equal(own.length, 8);
      for (const { input, answer } of own) {
        const [fast, plain] = [false, true].map((plain) => solvedWith(id, input, { plain }));
        assert.equal(String(fast.answer), answer, JSON.stringify(input));
        assert.deepEqual(fast.all.map(valuesOf), plain.all.map(valuesOf));
      }
    });

    it(`${id} and its variants give the answer of brute force, and each route chooses a real way to it`, () => {
      const agrees = (inputs) => {
        const [solution, answer] = [solvedWith(id, inputs), rule.answer(inputs)];
        assert.equal(solution.answer, answer);
        for (const { name, problem } of builtInProblem(id).variants)
          assert.equal(finish(solve(problem, solution.inputs)).answer, answer, name);
        for (const route of routesOf(solution)) {
          const chosen = route ? finish(chosenOn(solution, route)) : [];
          const [texts, places] = [
            chosen.map(({ text }) => text),
            chosen.map(({ cells }) => cells[0]?.at[1]),
          ];
          assert.ok(rule.check(inputs, answer, { chosen, texts, places }), `${texts} at ${places}`);
        }
      };
      fc.assert(fc.property(rule.inputs, agrees), { seed: 16, numRuns: 150 });
    });
  }
});
