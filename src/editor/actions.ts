// What the user can do to a session from the panel. Each throws a Refusal where it cannot be done.

import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Cell, Grid, TextEdit } from '../input/grid';
import type { Inputs } from '../input/inputs';
import { readInputs } from '../problems/read-inputs';
import type { Problem } from '../recurrence/problem';
import { Refusal, unlessRefused } from '../refusal';
import type { InputCell } from '../solve/conditions';
import { acceptInputs, plainInputs } from '../solve/inputs';
import { run, type Work } from '../work';
import { reveal } from './editors';
import { parseInput, respelling, withCell } from './edits';
import type { InputChange } from './origin/origin';
import { askForInputs, pickProblem } from './prompts';
import type { Current, Session } from './session';
import { siteOver } from './tracking/tracker';

export async function chooseProblem(session: Session): Promise<void> {
  const { services, origin } = session;
  const location = await run(unlessRefused(origin.locate()));
  const problem = await pickProblem(services.library, location && { services, origin, location });
  if (problem) await setProblem(session, problem);
}

/** Asks for any input that the text does not give. */
export async function setProblem(session: Session, problem: Problem): Promise<void> {
  const { services, origin } = session;
  const location = await run(unlessRefused(origin.locate()));
  const reading = location && (await run(unlessRefused(origin.read(problem, location))));
  const params = await askForInputs(problem, reading?.missing ?? []);
  if (params) session.choose({ key: services.library.keyOf(problem), params });
}

/** Solves again, or asks for what solving lacks. */
export async function retry(session: Session): Promise<void> {
  const { refusal, current, problem } = session;
  if (refusal?.code === 'no-problem') return chooseProblem(session);
  const missing = current?.reading.missing.filter(({ name }) => !Object.hasOwn(current.inputs, name));
  const params = await askForInputs(problem, missing ?? []);
  if (params) session.give(params);
}

/** Changes the cell in its text, by one edit that can be undone. */
export async function editCell(session: Session, { input: name, at }: InputCell, cell: Cell): Promise<void> {
  const current = currentOf(session);
  const value = withCell(current.inputs[name] as Grid | string, at, cell);
  await allow(session, name, value);
  const text = current.reading.texts.get(name);
  const isGiven = Object.hasOwn(session.choice.params, name) || (current.site && !text);
  if (!isGiven) return write(session, current, { name, value, edit: text?.edit(...at, cell) });
  if (name === session.problem.grid) throw notChanged();
  session.give(plainInputs(session.problem, { [name]: value }));
}

/** Changes a whole list or string: in its text if that then reads right, and otherwise only for the session. */
export async function setInput(session: Session, name: string, typed: string): Promise<void> {
  const { problem } = session;
  const current = currentOf(session);
  const value = await run(parseInput(problem, name, typed));
  await allow(session, name, value);
  const edit = await run(unlessRefused(rewriting(problem, current, name, value)));
  const isGiven = Object.hasOwn(session.choice.params, name);
  if (!isGiven && (edit || !current.site)) await write(session, current, { name, value, edit });
  else session.give(plainInputs(problem, { [name]: value }));
}

export async function revealCell(session: Session, { input, at }: InputCell): Promise<void> {
  const text = session.current?.reading.texts.get(input);
  if (text && session.document) await reveal(session.document, text.spanOf(...at) ?? text.span);
}

/** Selects the cause of the session's refusal, in the inputs or in the problem's file. */
export async function showWhere({ refusal, document, choice }: Session): Promise<void> {
  const { span, recurrence } = refusal?.place ?? {};
  if (span && document) await reveal(document, span);
  else if (recurrence)
    await reveal(await vscode.workspace.openTextDocument(vscode.Uri.parse(choice.key)), recurrence);
}

function currentOf({ current }: Session): Current {
  if (!current) throw notChanged();
  return current;
}

/** A value that the problem forbids is never written. */
async function allow(session: Session, name: string, value: Inputs[string]): Promise<void> {
  await run(acceptInputs(session.problem, { ...currentOf(session).inputs, [name]: value })).catch((error) => {
    throw error instanceof Refusal
      ? new Refusal(error.code, t('Nothing was changed. {0}', error.message))
      : error;
  });
}

async function write(session: Session, current: Current, change: InputChange): Promise<void> {
  if (session.current !== current || !(await session.origin.write(change))) throw notChanged();
}

/** The edit after which the text gives the new value, and every other input as before. */
function* rewriting(
  problem: Problem,
  { site, reading }: Current,
  name: string,
  value: Inputs[string],
): Work<TextEdit | undefined> {
  const text = reading.texts.get(name);
  const edit = site && text && respelling(site.source.text, text, reading.inputs[name], value);
  if (!edit) return undefined;
  const old = site.source.text;
  const source = { ...site.source, text: old.slice(0, edit.start) + edit.text + old.slice(edit.end) };
  const edited = yield* siteOver(source, {
    start: text.span.start,
    end: text.span.end + source.text.length - old.length,
  });
  const found = edited && (yield* readInputs(problem, edited));
  const spelt = (inputs: Inputs): string => JSON.stringify(plainInputs(problem, inputs));
  return found && spelt(found.inputs) === spelt({ ...reading.inputs, [name]: value }) ? edit : undefined;
}

function notChanged(): Refusal {
  return new Refusal(
    'stale',
    t('The cell was not changed: its text is read-only, or has changed since it was read.'),
  );
}
