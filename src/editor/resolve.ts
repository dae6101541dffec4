// From a site to its solution. The hover, the commands and the session all go this way, so that they agree.

import { t } from '@vscode/l10n';
import type * as vscode from 'vscode';
import type { Grid } from '../input/grid';
import { NO_GRID } from '../input/inputs';
import type { Site } from '../input/site';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import type { Budget } from '../solve/solution';
import type { Solved } from '../view/solved';
import type { Work } from '../work';
import { locating } from './accept';
import type { Choice, Merged } from './choice';
import type { Choices } from './choices';
import type { ProblemDiagnostics } from './diagnostics';
import type { Library } from './library';
import type { Moves } from './moves';
import type { Reading } from './origin/origin';
import type { Sites } from './sites';
import type { Solutions } from './solutions';

/** The parts of the workspace that solving needs. */
export interface Services {
  library: Library;
  sites: Sites;
  solutions: Solutions;
  choices: Choices;
  diagnostics: ProblemDiagnostics;
  moves: Moves;
}

/** What was last chosen for a site, unless its problem's file is gone. */
export function recalled(
  { choices, library }: Services,
  document: vscode.TextDocument,
  site: Site,
): Choice | undefined {
  const choice = choices.recall(document, site.span);
  return choice && library.has(choice.key) ? choice : undefined;
}

/**
 * The problem that the user chose, or else that of the .dp file which the site is in, or else the one that
 * the names around it give. Undefined if it takes asking.
 */
export function* choiceFor(
  { library, sites }: Services,
  site: Site,
  document: vscode.TextDocument | undefined,
  last: Choice | undefined,
): Work<Choice | undefined> {
  if (last && !last.isGuess) return last;
  const file = document && library.noteDocument(document);
  const problem = file ? undefined : (yield* sites.guess(site)).problem;
  const key = file ? file.uri.toString() : problem && library.keyOf(problem);
  if (key === undefined) return undefined;
  return key === last?.key ? last : { key, isGuess: true, params: {} };
}

/** Throws a Refusal whose span is the place in the text, where it has one. */
export function* solveMerged(
  { solutions }: Services,
  problem: Problem,
  reading: Reading,
  { inputs, missing, notes }: Merged,
  budget?: Budget,
): Work<Solved> {
  const lacking = missing.at(0);
  if (lacking) {
    const message = lacking.reason ?? t('{0} needs a value for {1}.', problem.title, lacking.name);
    throw new Refusal('missing-input', message, { span: lacking.span });
  }
  const answer = yield* locating(problem, reading, solutions.of(problem, inputs, budget));
  const grid = problem.grid ? (inputs[problem.grid] as Grid) : NO_GRID;
  return { ...answer, found: { grid, form: reading.form, notes } };
}
