// What is asked of the user. Each resolves with undefined if they back out.

import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Inputs, PlainInputs } from '../input/inputs';
import type { Site } from '../input/site';
import { readInputs, type MissingInput } from '../problems/read-inputs';
import type { Problem } from '../recurrence/problem';
import { orRefusal, Refusal, unlessRefused } from '../refusal';
import { plainInputs } from '../solve/inputs';
import { finish, run, type Work } from '../work';
import { acceptSome } from './accept';
import { ask, pick, type Option } from './dialogs';
import { parseInput } from './edits';
import type { Library } from './library';
import type { Location, Origin } from './origin/origin';
import type { Services } from './resolve';

/** The inputs that a problem is wanted for. */
export interface Subject {
  services: Services;
  origin: Origin;
  location: Location;
}

type Options = (Option<string> | string)[];

const PREVIEW = 100;

/** With a subject, the problems that its surroundings suggest come first, and then the others that accept it. */
export async function pickProblem(library: Library, subject?: Subject): Promise<Problem | undefined> {
  const key = await pick(t('Choose a problem by its name, judge or number'), listProblems(library, subject));
  return key === undefined ? undefined : library.named(key);
}

/** Each option's value is its problem's key. */
async function listProblems(library: Library, subject: Subject | undefined): Promise<Options> {
  await library.scan();
  const problems = library.problems();
  const site = subject?.location.site;
  const likely = site ? (await run(subject.services.sites.guess(site))).candidates : [];
  const ranked = [...new Set([...likely, ...problems.filter(({ grid }) => grid), ...problems])];
  const fitting = subject ? await run(accepting(ranked, subject)) : ranked;
  const section = (label: string, options: Option<string>[]): Options =>
    options.length ? [label, ...options] : [];
  const optionsOf = (problems: Problem[]): Option<string>[] =>
    problems.map((problem) => optionOf(library, problem));
  const broken = library.knownFiles().filter(({ problem }) => !problem);
  return [
    ...section(subject ? t('Fit this input') : '', optionsOf(fitting)),
    ...section(t('Need another input'), optionsOf(ranked.filter((problem) => !fitting.includes(problem)))),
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

/** The problems that can read some inputs there, and allow them. */
export function* accepting(problems: Problem[], { origin, location }: Subject): Work<Problem[]> {
  const accepted: Problem[] = [];
  for (const problem of problems) {
    const { site } = location;
    const found = yield* unlessRefused(site ? readInputs(problem, site) : origin.read(problem, location));
    const names = Object.keys(found?.inputs ?? {});
    if (names.length && (yield* unlessRefused(acceptSome(problem, found!.inputs)))) accepted.push(problem);
    yield;
  }
  return accepted;
}

function optionOf(library: Library, problem: Problem): Option<string> {
  const file = library.fileOf(problem);
  // Under a translated title, the id keeps the judge's English name searchable.
  const origin = file ? vscode.workspace.asRelativePath(file) : vscode.l10n.bundle && problem.id;
  const description = [problem.judges, origin].filter(Boolean).join(' · ');
  return { label: problem.title, description, detail: problem.about, value: library.keyOf(problem) };
}

/** Offers the sites of a document, in its order. */
export function pickSite(document: vscode.TextDocument, sites: Site[]): Promise<Site | undefined> {
  const options = sites.map((site) => {
    const { source, span, name, grid } = site;
    const line = t('Line {0}', document.positionAt(span.start).line + 1);
    const size = grid && `${grid.grid.rows}×${grid.grid.cols}`;
    return {
      label: name ?? line,
      description: [name && line, size].filter(Boolean).join(' · '),
      detail: source.text.slice(span.start, Math.min(span.end, span.start + PREVIEW)).replace(/\s+/g, ' '),
      value: site,
    };
  });
  return pick(t('Which one should be solved?'), options);
}

/** Asks for each in turn, and resolves with the answers alone. */
export async function askForInputs(
  problem: Problem,
  missing: MissingInput[],
): Promise<PlainInputs | undefined> {
  const answers: Inputs = {};
  for (const { name, reason } of missing) {
    const input = problem.inputs.find((input) => input.name === name)!;
    const needs = t('{0} needs a value for {1}.', problem.title, name);
    if (input.kind === 'grid') throw new Refusal('missing-input', needs);
    function* read(typed: string): Work<Inputs[string]> {
      const value = yield* parseInput(problem, name, typed);
      yield* acceptSome(problem, { ...answers, [name]: value });
      return value;
    }
    const typed = await ask({
      prompt: reason ? `${reason} ${needs}` : needs,
      placeHolder: {
        int: t('A whole number'),
        list: t('A list, such as 1, 2, 5'),
        string: t('A string, such as abc'),
      }[input.kind],
      faultOf(typed) {
        const outcome = finish(orRefusal(read(typed)));
        return outcome instanceof Refusal ? outcome.message : undefined;
      },
    });
    if (typed === undefined) return undefined;
    answers[name] = finish(read(typed));
  }
  return plainInputs(problem, answers);
}
