// The inputs that a problem and its judges allow.

import { t } from '@vscode/l10n';
import type { Cell } from '../../input/grid';
import type { Inputs } from '../../input/inputs';
import { rowsOf } from '../../input/rows';
import { nodesOf, type Expr } from '../../recurrence/expression';
import type { Condition, Convention, Input, Problem } from '../../recurrence/problem';
import type { Allowed } from '../../recurrence/syntax';
import { Refusal } from '../../refusal';
import { Domain, intersection, only, without } from './domain';

/** A number that is chosen before the cells are: an axis of the arrays, or an integer input. */
export interface Dimension {
  name: string;
  /** A `bound` is an integer on which a table's size depends, such as a capacity. */
  kind: 'side' | 'length' | 'bound' | 'integer';
  domain: Domain<number>;
}

/** A grid, a list or a string. */
export interface ArrayInput {
  name: string;
  kind: 'grid' | 'list' | 'string';
  /** The name of a list's or a string's length. */
  length: string | undefined;
  domain: Domain;
  wall: Cell | undefined;
  /** The values other than the wall. */
  open: Domain;
}

export interface Space {
  problem: Problem;
  dimensions: Dimension[];
  arrays: ArrayInput[];
  /** How many walls the grid may have, and what the answer may be, if the judge says. */
  walls: Allowed | undefined;
  answer: Allowed | undefined;
  /** The requirements and promises, by what it takes to test them. */
  conditions: Record<'dimensions' | 'cells' | 'tables', Condition[]>;
  /** The names for which no file gives a limit, so that a modest one is assumed. */
  assumed: string[];
}

const DEFAULT_SPAN = { side: 12, length: 30, bound: 40, integer: 20 };
const INT32: Allowed = [{ low: -(2 ** 31), high: 2 ** 31 - 1 }];
/** Keeps every place in a domain a safe integer. */
const LARGEST = 2 ** 52 - 1;

/** What all of these judges allow. The example suggests values where no limit is given. */
export function spaceOf(problem: Problem, conventions: Convention[], example: Inputs = {}): Space {
  const assumed: string[] = [];
  const limitOf = (name: string, own: Allowed | undefined): Allowed | undefined =>
    conventions
      .map(({ limits }) => limits.get(name))
      .reduce((all, one) => (all && one ? intersection(all, one) : (all ?? one)), own);

  function domainOf<T extends Cell>(name: string, own: Allowed | undefined, usual: Allowed): Domain<T> {
    const allowed = limitOf(name, own);
    const closed = allowed ? allowed.map((part) => closeEnds(part, usual)) : usual;
    if (!allowed?.every(isBounded)) assumed.push(name);
    const domain = new Domain<T>(closed);
    if (!domain.size) throw new Refusal('no-input', t('No value of {0} is within the limits.', name));
    return domain;
  }

  const dimensions = new Map<string, Dimension>();
  function addAxis(name: string, kind: 'side' | 'length', least: number): void {
    const usual = [{ low: 1, high: DEFAULT_SPAN[kind] }];
    const isLimited = conventions.some(({ limits }) => limits.has(name));
    const domain = domainOf<number>(name, [{ low: isLimited ? least : 1, high: Infinity }], usual);
    dimensions.set(name, { name, kind, domain });
  }

  const arrays: ArrayInput[] = [];
  const bounds = namesThatSizeTables(problem);
  for (const input of problem.inputs) {
    const { name } = input;
    if (input.kind === 'int') {
      const kind = bounds.has(name) ? 'bound' : 'integer';
      const isFixed = conventions.some((convention) => !passes(convention, name));
      const usual = [{ low: 0, high: DEFAULT_SPAN[kind] }];
      const domain = domainOf<number>(name, isFixed ? only(input.preset!) : [input], usual);
      dimensions.set(name, { name, kind, domain });
      continue;
    }
    const isGrid = input.kind === 'grid';
    if (!isGrid) {
      if (!dimensions.has(input.length)) addAxis(input.length, 'length', 0);
    } else {
      addAxis('rows', typeof problem.shape === 'number' ? 'length' : 'side', 1);
      if (problem.shape === undefined || problem.shape === 'rectangle') addAxis('cols', 'side', 1);
    }
    const wall = isGrid ? problem.wall : undefined;
    const own = isGrid ? problem.cells : input.allowed;
    const usual = [...usualCells(input, example[name]), ...(wall === undefined ? [] : only(wall))];
    const written = isGrid ? conventions.map(writable).filter((allowed) => allowed !== undefined) : [];
    const domain = domainOf(name, written.length ? written.reduce(intersection, own ?? usual) : own, usual);
    const hasWall = wall !== undefined && domain.has(wall) && domain.size > 1;
    arrays.push({
      name,
      kind: input.kind,
      length: isGrid ? undefined : input.length,
      domain,
      wall: hasWall ? wall : undefined,
      open: hasWall ? new Domain(without(domain.allowed, wall)) : domain,
    });
  }

  const conditions: Space['conditions'] = { dimensions: [], cells: [], tables: [] };
  for (const condition of [...problem.requirements, ...conventions.flatMap(({ promises }) => promises)]) {
    const kinds = expressionsOf(condition).flatMap((expr) => nodesOf(expr).map(({ kind }) => kind));
    conditions[kinds.includes('read') ? 'tables' : kinds.includes('cell') ? 'cells' : 'dimensions'].push(
      condition,
    );
  }
  return {
    problem,
    dimensions: [...dimensions.values()],
    arrays,
    walls: limitOf('walls', undefined),
    // A program cannot be blamed for an overflow on sizes that nobody has told it to expect.
    answer: limitOf('answer', undefined) ?? (assumed.length && conventions.length ? INT32 : undefined),
    conditions,
    assumed,
  };
}

/** Whether some inputs are ruled out by their answer or their tables. */
export function hasBoundedAnswer({ answer, conditions }: Space): boolean {
  return answer !== undefined || conditions.tables.length > 0;
}

function isBounded(part: Allowed[number]): boolean {
  return typeof part === 'string' || Number.isFinite(part.high - part.low);
}

/** An open end gets the usual one, or lies as far from the other end as the usual range is long. */
function closeEnds(part: Allowed[number], usual: Allowed): Allowed[number] {
  if (typeof part === 'string') return part;
  const { low, high } = usual.find((one) => typeof one !== 'string') ?? { low: 0, high: 9 };
  const span = high - low;
  return {
    low: Math.max(-LARGEST, Number.isFinite(part.low) ? part.low : part.high > low ? low : part.high - span),
    high: Math.min(
      LARGEST,
      Number.isFinite(part.high) ? part.high : part.low < high ? high : part.low + span,
    ),
  };
}

/** Cells like those of the example. */
export function usualCells({ kind }: Pick<Input, 'kind'>, example: Inputs[string] | undefined): Allowed {
  if (kind === 'string') return typeof example === 'string' && example ? [...example].sort() : [...'abcde'];
  const cells = typeof example === 'object' ? rowsOf(example).flat() : [];
  const symbols = cells.filter((cell) => typeof cell === 'string');
  const numbers = cells.filter((cell) => typeof cell === 'number');
  if (!numbers.length) return symbols.length ? symbols : [{ low: 0, high: 9 }];
  const low = numbers.reduce((a, b) => Math.min(a, b), 1);
  const high = numbers.reduce((a, b) => Math.max(a, b));
  return [{ low, high: low === 0 && high === 1 ? 1 : Math.max(9, high) }, ...symbols];
}

/** The cells that a judge can write, if it gives the grid as characters. */
function writable({ call, stdin }: Convention): Allowed | undefined {
  const item = (call?.args ?? stdin!.flat()).find(({ form }) => form === 'chars');
  return item?.alphabet === undefined ? undefined : [{ low: 0, high: [...item.alphabet].length - 1 }];
}

function passes({ call, stdin }: Convention, name: string): boolean {
  return (call?.args ?? stdin!.flat()).some(({ names }) => names.includes(name));
}

function expressionsOf({ ranges, test }: Condition): Expr[] {
  return [test, ...ranges.flatMap(({ low, high }) => [low, high])];
}

function namesThatSizeTables({ definitions }: Problem): Set<string> {
  const rangeEnds = definitions.flatMap(({ body }) =>
    nodesOf(body).flatMap((node) => (node.kind === 'each' ? node.args.slice(0, 2) : [])),
  );
  const exprs = new Set([...definitions.flatMap(({ sizes }) => sizes), ...rangeEnds]);
  const names = new Set<string>();
  for (const expr of exprs) {
    for (const node of nodesOf(expr)) {
      if (node.kind === 'input') names.add(node.name);
      if (node.kind === 'read') exprs.add(definitions[node.table].body);
    }
  }
  return names;
}
