import assert from 'node:assert/strict';
import { FORMS } from './forms.mjs';
import { randomGrid } from './inputs.mjs';
import { medians, ms, report, timed, times } from './measure.mjs';
import { solved } from '../unit/solving';

/** Compares the time for each cell at 400,000 cells and at 4,000,000. `timeAt` takes the length of a side. */
async function scaling(name, timeAt, sides = [632, 2000]) {
  const [tenth, whole] = await medians(3, async () => [await timeAt(sides[0]), await timeAt(sides[1])]);
  return report(
    name,
    `${ms(tenth)}, then ${ms(whole)} for ten times the cells: ${times(whole / tenth)}`,
    whole / tenth < 15,
  );
}

export async function growth({ api, draw }) {
  const results = [];
  for (const [name, [id, write]] of Object.entries(FORMS)) {
    results.push(
      await scaling(`${name}, to the answer`, async (side) => {
        const rows = randomGrid(draw, id, side, side);
        const text = Buffer.from(write(rows)).toString();
        const [time, { answer }] = await timed(() => api.solve(id, text));
        assert.equal(answer, String(solved(id, rows).answer));
        return time;
      }),
    );
  }
  return results;
}
