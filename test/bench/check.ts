// Check My Solution through its command, on programs in all four languages.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { PROGRAMS } from './check-programs';
import { median, ms, report, timed } from './measure.mjs';

const VERDICT_MS = { python: 1000, javascript: 1000, java: 2000, cpp: 3000 };

/** The cells, elements and letters of the inputs. */
const sizeOf = (input) =>
  Object.values(input).reduce((sum, value) => sum + (value.flat?.().length ?? value.length ?? 0), 0);
const share = (some, all) => `${some.length} of ${all.length}`;
const names = (runs) =>
  runs
    .map(({ problem, language, mistake, verdict }) => `; ${problem} in ${language}: ${mistake ?? verdict}`)
    .join('');

async function run({ language = 'javascript', source, problem, judge }) {
  const document = await vscode.workspace.openTextDocument({ language, content: source });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
  const [time, result] = await timed(() =>
    vscode.commands.executeCommand('gridDp.checkSolution', { problem, judge }),
  );
  await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  return { time, ...result };
}

export async function check({ root }) {
  const lines = readFileSync(join(root, 'test/cases/programs.jsonl'), 'utf8').trim().split('\n');
  const runs = [];
  for (const program of [...PROGRAMS, ...lines.map((line) => JSON.parse(line))])
    runs.push({ language: 'javascript', ...program, ...(await run(program)) });

  const [right, wrong] = [runs.filter(({ mistake }) => !mistake), runs.filter(({ mistake }) => mistake)];
  const passed = right.filter(({ verdict }) => verdict === 'passed');
  const missed = wrong.filter(({ input }) => !input);
  const sized = wrong.filter(({ smallest, input }) => typeof smallest === 'number' && input);
  const larger = sized.filter(({ smallest, input }) => sizeOf(input) > smallest);
  const cases = median(passed.map(({ cases }) => cases));
  return [
    report(
      'Right programs that pass',
      share(passed, right) + names(right.filter((one) => !passed.includes(one))),
      passed.length === right.length,
    ),
    report(
      'Wrong programs that are caught',
      `${wrong.length - missed.length} of ${wrong.length}${names(missed)}`,
      missed.length <= 0.05 * wrong.length,
    ),
    report(
      'Inputs that are the smallest known',
      `${sized.length - larger.length} of ${sized.length}${names(larger)}`,
      larger.length <= 0.1 * sized.length,
    ),
    ...Object.entries(VERDICT_MS).map(([language, limit]) => {
      const own = wrong.filter((one) => one.language === language && one.verdict === 'wrong');
      const time = median(own.map(({ time }) => time));
      return report(`Command to wrong verdict and its line, ${language}`, ms(time), time <= limit);
    }),
    report(
      'A right program, in the median',
      `${cases} inputs in ${ms(median(passed.map(({ time }) => time)))}`,
      cases >= 2000,
    ),
  ];
}
