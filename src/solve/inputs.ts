// Whether a problem can take its inputs, and the form in which the recurrence reads them.

import { t } from '@vscode/l10n';
import { grouped } from '../basics';
import type { Cell, Grid } from '../input/grid';
import { listOf, NO_GRID, type Inputs, type PlainInputs } from '../input/inputs';
import { MAX_CELLS } from '../input/limits';
import { gridFromRows, rowsOf } from '../input/rows';
import type { Input, Problem, Sequence } from '../recurrence/problem';
import { Refusal } from '../refusal';
import type { Work } from '../work';
import { acceptGrid, acceptParams, allowsEvery, describeAllowed, isAllowed } from './accept';
import { firstBreach, type Breach, type InputCell } from './conditions';
import type { Budget, Solution } from './solution';

export type Accepted = Pick<Solution, 'inputs' | 'grid' | 'grids' | 'params'>;

const CELLS_BETWEEN_PAUSES = 20_000;

/** Refuses a missing input, and one that the problem does not allow. Names that it does not declare are left out. */
export function* acceptInputs(problem: Problem, given: Inputs, budget?: Budget): Work<Accepted> {
  const accepted = yield* convertInputs(problem, given);
  const { grids, params } = accepted;
  const breach = yield* firstBreach(problem.requirements, { problem, grids, params, budget, all: [] });
  if (breach) throw unmet(problem, breach);
  return accepted;
}

/** Like `acceptInputs`, but leaves the problem's requirements untested. */
export function* convertInputs(problem: Problem, given: Inputs): Work<Accepted> {
  const valueOf = (input: Input): Inputs[string] => {
    const value = Object.hasOwn(given, input.name) ? given[input.name] : undefined;
    if (value === undefined)
      throw new Refusal('missing-input', t('{0} needs a value for {1}.', problem.title, input.name));
    if (typeof value !== (input.kind === 'string' ? 'string' : 'object')) throw wrongKind(input);
    return value;
  };
  const arrays: [string, Inputs[string]][] = [];
  const sizes = new Map<string, number>();
  const grids = [NO_GRID];
  for (const input of problem.inputs) {
    if (input.kind === 'int') continue;
    const value = valueOf(input);
    if (input.kind === 'grid') {
      grids[0] = yield* acceptGrid(problem, value as Grid);
      sizes.set('rows', grids[0].rows).set('cols', grids[0].cols);
    } else {
      const row = yield* acceptSequence(problem, input, value as Grid | string);
      if ((sizes.get(input.length) ?? row.cols) !== row.cols)
        throw unequal(problem, input, row.cols, sizes.get(input.length)!);
      sizes.set(input.length, row.cols);
      grids.push(row);
    }
    arrays.push([input.name, input.kind === 'grid' ? grids[0] : value]);
  }
  const params = acceptParams(problem, given);
  return {
    inputs: { ...Object.fromEntries(arrays), ...params },
    grid: grids[0],
    grids,
    params: { ...params, ...Object.fromEntries(sizes) },
  };
}

function* acceptSequence({ title }: Problem, input: Sequence, value: Grid | string): Work<Grid> {
  const { name, allowed } = input;
  const row = typeof value === 'string' ? yield* codePointsOf(value, input) : value;
  if (row.rows !== 1 || row.symbols) throw wrongKind(input);
  if (!allowed || (input.kind === 'list' && allowsEvery(allowed, row.min, row.max))) return row;
  for (let at = 0; at < row.cols; at++) {
    const cell: Cell = input.kind === 'string' ? String.fromCodePoint(row.values[at]) : row.values[at];
    if (!isAllowed(allowed, cell)) {
      const shown = typeof cell === 'string' ? `“${cell}”` : cell;
      const message = t(
        '{0}[{1}] is {2}, but {3} allows only {4}.',
        name,
        at,
        shown,
        title,
        describeAllowed(allowed),
      );
      throw new Refusal('bad-cell', message, { input: name, cell: [0, at] });
    }
    if (at % CELLS_BETWEEN_PAUSES === CELLS_BETWEEN_PAUSES - 1) yield;
  }
  return row;
}

function* codePointsOf(text: string, input: Input): Work<Grid> {
  if (text.length > MAX_CELLS) throw tooLong(input);
  const codes = new Int32Array(text.length);
  let length = 0;
  for (const character of text) {
    codes[length++] = character.codePointAt(0)!;
    if (length % CELLS_BETWEEN_PAUSES === 0) yield;
  }
  return listOf(codes.subarray(0, length));
}

/** Takes inputs that a caller has passed, which may be anything. */
export function* inputsFromPlain({ inputs }: Problem, plain: Record<string, unknown>): Work<Inputs> {
  const entries: [string, Inputs[string]][] = [];
  for (const input of inputs.filter(({ name }) => Object.hasOwn(plain, name))) {
    const value = plain[input.name];
    if (input.kind === 'grid') entries.push([input.name, yield* gridFromRows(value)]);
    else if (input.kind === 'list') entries.push([input.name, listFromPlain(input, value)]);
    else entries.push([input.name, value as number | string]);
  }
  return Object.fromEntries(entries);
}

function listFromPlain(input: Input, value: unknown): Grid {
  if (!Array.isArray(value)) throw wrongKind(input);
  if (value.length > MAX_CELLS) throw tooLong(input);
  const at = value.findIndex((item) => !Number.isSafeInteger(item));
  if (at < 0) return listOf(value);
  const message = t('{0} must be a whole number of 15 digits at most.', `${input.name}[${at}]`);
  throw new Refusal('bad-cell', message, { input: input.name, cell: [0, at] });
}

export function plainInputs({ inputs }: Problem, given: Inputs): PlainInputs {
  return Object.fromEntries(
    inputs
      .filter(({ name }) => Object.hasOwn(given, name))
      .map(({ name, kind }) => {
        const value = given[name];
        return [
          name,
          typeof value !== 'object' ? value : kind === 'list' ? Array.from(value.values) : rowsOf(value),
        ];
      }),
  );
}

function wrongKind({ name, kind }: Input): Refusal {
  const message =
    kind === 'string'
      ? t('{0} must be a string.', name)
      : kind === 'list'
        ? t('{0} must be a list of whole numbers.', name)
        : t('{0} must be a grid.', name);
  return new Refusal('bad-input', message, { input: name });
}

function tooLong({ name }: Input): Refusal {
  return new Refusal('too-large', t('{0} is longer than the limit of {1}.', name, grouped(MAX_CELLS)), {
    input: name,
  });
}

function unequal({ inputs }: Problem, { name, length }: Sequence, own: number, wanted: number): Refusal {
  const first = inputs.find((input) => 'length' in input && input.length === length)!;
  const message = t(
    '{0} and {1} must be equally long, but their lengths are {2} and {3}.',
    first.name,
    name,
    wanted,
    own,
  );
  return new Refusal('bad-input', message, { input: name });
}

function unmet({ title, source, grid }: Problem, { condition: { message, test }, cells }: Breach): Refusal {
  const rule =
    message ?? t('{0} needs {1}.', title, source.slice(test.span.start, test.span.end).replace(/\s+/g, ' '));
  const label = ({ input, at }: InputCell): string => `${input}[${input === grid ? at.join(', ') : at[1]}]`;
  const last = cells.at(-1);
  if (!last) return new Refusal('bad-input', rule);
  const place = { cell: last.at, input: last.input === grid ? undefined : last.input };
  return new Refusal('bad-input', `${rule} ${t('See {0}.', cells.map(label).join(', '))}`, place);
}
