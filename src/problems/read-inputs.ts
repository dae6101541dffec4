import type { Span } from '../basics';
import { paramsBeside } from './params';
import type { Problem } from '../recurrence/problem';
import type { Work } from '../work';
import type { FoundGrid } from '../input/grid';
import type { Inputs } from '../input/inputs';
import { noGrid } from '../input/refusals';
import type { Site } from '../input/site';

/** The way back from an input to its text. Element i of a list or string is [0, i], and an integer is [0, 0]. */
export type InputText = Pick<FoundGrid, 'span' | 'cellAt' | 'spanOf' | 'edit'>;

/** An input that the text does not give. */
export interface MissingInput {
  name: string;
  /** A translated sentence, where the text has the input but computes it in a way that cannot be followed. */
  reason?: string;
  span?: Span;
}

/** A problem's inputs as they stand in a text. */
export interface FoundInputs {
  inputs: Inputs;
  /** By name. An integer that is computed, as by `m + 1`, has none. */
  texts: Map<string, InputText>;
  /** The problem's grid, if it has one. */
  grid: FoundGrid | undefined;
  /** Covers the grid, or else the lists, strings and numbers that were read. */
  span: Span;
  /** The choices that the reader made, as translated sentences. */
  notes: string[];
  /** In the problem's order. An integer with a preset is here only if it has a `reason`. */
  missing: MissingInput[];
}

/** Reads what the problem declares from a site and the code around it. Throws a Refusal for broken input. */
// eslint-disable-next-line require-yield
export function* readInputs(problem: Problem, { source, grid, fault, span }: Site): Work<FoundInputs> {
  if (!grid || !problem.grid) throw fault ?? noGrid(span);
  const inputs: Inputs = { ...paramsBeside(problem, source.text, span), [problem.grid]: grid.grid };
  const missing = problem.params
    .filter(({ name, preset }) => preset === undefined && !Object.hasOwn(inputs, name))
    .map(({ name }) => ({ name }));
  return { inputs, texts: new Map([[problem.grid, grid]]), grid, span, notes: grid.notes, missing };
}
