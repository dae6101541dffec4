// What the user has said about the inputs at a site, and how that combines with what the text says.

import { t } from '@vscode/l10n';
import type { Inputs, PlainInputs } from '../input/inputs';
import type { FoundInputs, MissingInput } from '../problems/read-inputs';
import type { Problem } from '../recurrence/problem';
import { inputsFromPlain, plainInputs } from '../solve/inputs';
import type { Work } from '../work';

/** Plain JSON, so that it can be stored. */
export interface Choice {
  /** The problem, as `Library.keyOf` gives it. */
  key: string;
  /** The names in the text gave the problem, so they may give another. */
  isGuess?: boolean;
  /** The values that the user gave, as opposed to those in the text. */
  params: PlainInputs;
  /** What the text had in their place when they were given: null for nothing. Absent until the text is next read. */
  overrides?: Record<string, PlainInputs[string] | null>;
}

export interface Merged {
  inputs: Inputs;
  missing: MissingInput[];
  notes: string[];
  /** Without the values that no longer hold. */
  choice: Choice;
}

/** Whichever was changed last holds: the value in the text, or the one that the user gave. */
export function* merge(problem: Problem, found: FoundInputs, choice: Choice): Work<Merged> {
  const entries = problem.inputs.flatMap(({ name, kind }) => {
    if (kind === 'grid' || !Object.hasOwn(choice.params, name)) return [];
    const written = has(found.inputs, name)
      ? plainInputs(problem, { [name]: found.inputs[name] })[name]
      : null;
    const stands = !has(choice.overrides, name) || isEqual(choice.overrides![name], written);
    return stands ? [{ name, value: choice.params[name], written }] : [];
  });
  const params = Object.fromEntries(entries.map(({ name, value }) => [name, value]));
  const differing = entries.filter(({ value, written }) => written !== null && !isEqual(value, written));
  return {
    inputs: { ...found.inputs, ...(yield* inputsFromPlain(problem, params)) },
    missing: found.missing.filter(({ name }) => !has(params, name)),
    notes: [
      ...found.notes,
      ...differing.map(({ name }) => t('{0} has the value that you gave, not the one in the text.', name)),
    ],
    choice: {
      ...choice,
      params,
      overrides: Object.fromEntries(entries.map(({ name, written }) => [name, written])),
    },
  };
}

/** The choice with these values given just now. */
export function giving(choice: Choice, params: PlainInputs): Choice {
  const overrides = Object.entries(choice.overrides ?? {}).filter(([name]) => !has(params, name));
  return { ...choice, params: { ...choice.params, ...params }, overrides: Object.fromEntries(overrides) };
}

/** The choice with only the values that the text lacks. */
export function deferringToText(choice: Choice, found: FoundInputs): Choice {
  const params = Object.entries(choice.params).filter(([name]) => !has(found.inputs, name));
  return { ...choice, params: Object.fromEntries(params) };
}

function has(values: object | undefined, name: string): boolean {
  return values !== undefined && Object.hasOwn(values, name);
}

function isEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
