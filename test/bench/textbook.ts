import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { openSync, closeSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { gridFromRows } from '../../src/input/rows';
import { builtInProblem } from '../../src/problems/built-in';
import { solve as fill } from '../../src/solve/solve';
import { finish } from '../../src/work';
import { asInput, randomGrid } from './inputs.mjs';
import { collectGarbage, medians, ms, pause, report, timed, times } from './measure.mjs';

const SIZES = { dungeon: 2000, 'school-route': 2000, 'cherry-pickup': 300 };

/** The C++ starts with an empty heap, so no call is charged for the garbage of the input or of another call. */
async function settle() {
  collectGarbage();
  await pause(300);
}

const timedAfresh = (action) => settle().then(() => timed(action));

/** Against the C++ programs, whose clocks leave out starting and ending the process. */
export async function solve({ api, draw, root }) {
  const folder = vscode.workspace.workspaceFolders[0].uri.fsPath;
  const lines = [];
  for (const [id, size] of Object.entries(SIZES)) {
    const [program, input] = [join(folder, id), join(folder, 'input.txt')];
    execFileSync('g++', ['-O2', '-o', program, join(root, 'test/bench/textbook', `${id}.cpp`)]);
    let first;
    const [theirs, ours, literal, theirFill, ourFill] = await medians(15, async () => {
      const rows = randomGrid(draw, id, size, size);
      // Decoding makes each text one flat string, as a file's would be.
      const [text, json] = [asInput(rows), JSON.stringify(rows)].map((text) => Buffer.from(text).toString());
      const grid = finish(gridFromRows(rows.splice(0)));
      writeFileSync(input, text);
      await settle();

      const stdin = openSync(input, 'r');
      const [answer, reading, filling] = execFileSync(program, {
        stdio: [stdin, 'pipe', 'inherit'],
        encoding: 'utf8',
      }).split(' ');
      closeSync(stdin);
      const [fromText, result] = await timedAfresh(() => api.solve(id, text));
      const [fromJson, again] = await timedAfresh(() => api.solve(id, json));
      const [alone, solution] = await timedAfresh(() => finish(fill(builtInProblem(id), grid)));
      assert.deepEqual([result.answer, again.answer, String(solution.answer)], [answer, answer, answer]);
      first ??= fromText;
      return [Number(reading) + Number(filling), fromText, fromJson, Number(filling), alone];
    });
    const name = `${id} ${size}×${size}`;
    lines.push(
      report(
        `${name}: text to answer and path`,
        `${ms(ours)}, C++ ${ms(theirs)}: ${times(theirs / ours)} (first call ${ms(first)})`,
        theirs / ours >= 2,
      ),
      report(
        `${name}: the same from a literal`,
        `${ms(literal)}: ${times(theirs / literal)}`,
        theirs / literal >= 2,
      ),
      report(
        `${name}: filling alone`,
        `${ms(ourFill)}, C++ ${ms(theirFill)}: ${times(theirFill / ourFill)}`,
        theirFill >= ourFill,
      ),
    );
  }
  return lines;
}
