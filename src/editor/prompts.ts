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
import { fileOf, knownFiles, knownProblems, problemNamed, scanWorkspace } from './library';

interface Item extends vscode.QuickPickItem {
  problem?: Problem;
  brokenFile?: vscode.Uri;
}

/** With a grid, the problems that accept it come first. */
export async function pickProblem(grid?: Grid): Promise<Problem | undefined> {
  const picked = await vscode.window.showQuickPick(listProblems(grid), {
    placeHolder: t('Choose a problem by its name, judge or number'),
    matchOnDescription: true,
    matchOnDetail: true,
  });
  return picked?.brokenFile ? problemNamed(picked.brokenFile.toString()) : picked?.problem;
}

async function listProblems(grid: Grid | undefined): Promise<Item[]> {
  await scanWorkspace();
  const problems = knownProblems();
  const fitting = grid ? await run(accepting(problems, grid)) : problems;
  const section = (label: string, items: Item[]): Item[] =>
    items.length ? [{ label, kind: vscode.QuickPickItemKind.Separator }, ...items] : [];
  const broken = knownFiles().filter(({ problem }) => !problem);
  return [
    ...section(grid ? t('Fit this grid') : '', fitting.map(itemOf)),
    ...section(t('Need another grid'), problems.filter((problem) => !fitting.includes(problem)).map(itemOf)),
    ...section(
      t('Have errors'),
      broken.map(({ id, uri }) => ({
        label: id,
        description: vscode.workspace.asRelativePath(uri),
        brokenFile: uri,
      })),
    ),
  ];
}

function itemOf(problem: Problem): Item {
  const file = fileOf(problem);
  // Under a translated title, the id keeps the judge's English name searchable.
  const origin = file ? vscode.workspace.asRelativePath(file) : vscode.l10n.bundle && problem.id;
  const description = [problem.judges, origin].filter(Boolean).join(' · ');
  return { label: problem.title, description, detail: problem.about, problem };
}

/** Asks for each parameter that has no value yet, and resolves with the answers alone. */
export async function askForParams(problem: Problem, known: Params): Promise<Params | undefined> {
  const answers: [string, number][] = [];
  for (const param of problem.params) {
    if (Object.hasOwn(known, param.name) || param.preset !== undefined) continue;
    const read = (typed: string): number => (/^\s*-?\d+\s*$/.test(typed) ? Number(typed) : NaN);
    const typed = await vscode.window.showInputBox({
      prompt: t('{0} needs a value for {1}.', problem.title, param.name),
      validateInput: (typed) =>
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
