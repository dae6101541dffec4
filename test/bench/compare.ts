import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, show, solve } from '../editor/documents';
import { solved, valuesOf } from '../unit/solving';
import { asLiteral, randomGrid } from './inputs.mjs';
import { ms, report, timed, times, watch } from './measure.mjs';

const SIDES = [200, 632, 2000];

/** The first comparison on a grid, with a right table, and then one with an entry changed. */
async function compareAt(draw, side) {
  const grid = randomGrid(draw, 'dungeon', side, side);
  const values = valuesOf(solved('dungeon', grid).main);
  await show(`‸${asLiteral(grid)}`, 'plaintext');
  await solve({ problem: 'dungeon' });
  const [figures, blocks] = [[], []];
  for (const firstWrong of [null, [side >> 1, side >> 2]]) {
    if (firstWrong) values[firstWrong[0] * side + firstWrong[1]] += 7;
    const text = grid.map((_, row) => values.slice(row * side, (row + 1) * side).join(' ')).join('\n');
    const { block } = await watch(async () => {
      const [time, outcome] = await timed(() =>
        vscode.commands.executeCommand('gridDp.compareTable', { text }),
      );
      assert.deepEqual(outcome, { firstWrong });
      figures.push(time);
    });
    blocks.push(block);
  }
  await closeAll();
  return [...figures, Math.max(...blocks)];
}

export async function compare({ draw }) {
  const figures = [];
  for (const side of SIDES) figures.push(await compareAt(draw, side));
  const block = figures.at(-1).at(-1);
  const lines = ['a right table', 'a wrong table'].flatMap((name, at) => {
    const [small, tenth, whole] = figures.map((each) => each[at]);
    return [
      report(`comparing ${name}, 200×200`, ms(small)),
      report(
        `comparing ${name}, 632×632`,
        `${ms(tenth)}, then ${ms(whole)} for ten times the cells: ${times(whole / tenth)}`,
        whole / tenth < 15,
      ),
    ];
  });
  return [...lines, report('comparing 2000×2000: longest block', ms(block), block < 50)];
}
