// What is asked of the user. Each resolves with undefined if they back out.

import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Grid } from '../input/grid';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import { acceptParams } from '../solve/accept';
import type { Params } from '../solve/solution';
import { run } from '../work';
import { accepting } from './choices';
import { ask, pick, type Option } from './dialogs';
import type { Library } from './library';

/** With a grid, the problems that accept it come first. */
export async function pickProblem(library: Library, grid?: Grid): Promise<Problem | undefined> {
  const key = await pick(t('Choose a problem by its name, judge or number'), listProblems(library, grid));
  return key === undefined ? undefined : library.named(key);
}

/** Each option's value is its problem's key. */
async function listProblems(library: Library, grid: Grid | undefined): Promise<(Option<string> | string)[]> {
  await library.scan();
  const problems = library.problems();
  const fitting = grid ? await run(accepting(problems, grid)) : problems;
  const section = (label: string, options: Option<string>[]): (Option<string> | string)[] =>
    options.length ? [label, ...options] : [];
  const optionsOf = (problems: Problem[]): Option<string>[] =>
    problems.map((problem) => optionOf(library, problem));
  const broken = library.knownFiles().filter(({ problem }) => !problem);
  return [
    ...section(grid ? t('Fit this grid') : '', optionsOf(fitting)),
    ...section(t('Need another grid'), optionsOf(problems.filter((problem) => !fitting.includes(problem)))),
    ...section(
      t('Have errors'),
      broken.map(({ id, uri }) => ({
        label: id,
        description: vscode.workspace.asRelativePath(uri),
        value: uri.toString(),
      })),
    ),
  ];
}

function optionOf(library: Library, problem: Problem): Option<string> {
  const file = library.fileOf(problem);
  // Under a translated title, the id keeps the judge's English name searchable.
  const origin = file ? vscode.workspace.asRelativePath(file) : vscode.l10n.bundle && problem.id;
  const description = [problem.judges, origin].filter(Boolean).join(' · ');
  return { label: problem.title, description, detail: problem.about, value: library.keyOf(problem) };
}

/** Asks for each parameter that has no value yet, and resolves with the answers alone. */
export async function askForParams(problem: Problem, known: Params): Promise<Params | undefined> {
  const answers: [string, number][] = [];
  for (const param of problem.params) {
    if (Object.hasOwn(known, param.name) || param.preset !== undefined) continue;
    const read = (typed: string): number => (/^\s*-?\d+\s*$/.test(typed) ? Number(typed) : NaN);
    const typed = await ask({
      prompt: t('{0} needs a value for {1}.', problem.title, param.name),
      faultOf: (typed) =>
        refusalOf(() => acceptParams({ ...problem, params: [param] }, { [param.name]: read(typed) })),
    });
    if (typed === undefined) return undefined;
    answers.push([param.name, read(typed)]);
  }
  return Object.fromEntries(answers);
}

function refusalOf(check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
