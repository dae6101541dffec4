// The `walls(grid)` form of a judge's call: a width, a height and a list of pairs that stand for a map.
import { t } from '@vscode/l10n';
import type { FoundGrid } from '../input/grid';
import { namesGrid } from '../input/literal/likely';
import { mapOfWalls } from '../input/literal/walls';
import { notFollowed } from '../input/refusals';
import { changeOf, literalOf, nestOf } from '../input/sequence/expression';
import type { Site } from '../input/site';
import type { Value } from '../input/value';
import { integerOf } from '../input/syntax/variables';
import type { Problem } from '../recurrence/problem';
import { orRefusal, Refusal, unlessRefused } from '../refusal';
import type { Work } from '../work';
import { Binder, type Binding, isComplete } from './bind';
import { type Argument, hasWalls, isCalled, signaturesOf } from './signature';

export interface Walls {
  problem: Problem;
  /** The map, or why the pairs make none. */
  outcome: FoundGrid | Refusal;
  /** The list has the judge's own label for it. */
  isLabelled: boolean;
}

/** A quick test that spares other values the search for a size. */
export function mayBeWalls({ grid, values }: Site): boolean {
  return grid && grid.grid.rows > 1
    ? grid.grid.cols <= 2 && !grid.grid.symbols
    : values.some(({ kind }) => kind !== 'string' && kind !== 'word');
}

function unknownSize(label: string, arg: Argument | undefined, list: Argument): Refusal {
  const { start, end } = (arg ?? list).node;
  const message = t(
    'The value of {0}, a side of the map, cannot be told from the code. Write it as a number.',
    label,
  );
  return new Refusal('unknown-size', message, { span: { start, end } });
}

function* mapOf(
  site: Site,
  value: Value,
  { signature: { parameters }, match, strength }: Binding,
  isAsked: boolean,
): Work<Omit<Walls, 'problem'> | undefined> {
  const walls = parameters.find(({ form }) => form === 'walls')!;
  const list = match.get(walls);
  const literal = list && literalOf(list.code, list.node)?.literal;
  const nest = literal && (yield* unlessRefused(nestOf(list.code, literal)));
  if (!list || !nest || (nest.buffer.count > 0 && nest.height !== 2)) return undefined;
  const names = [list.label ?? '', ...list.names, ...(list.isOwn ? value.context.names : [])];
  const isLabelled = names.some((name) => isCalled(walls, name));
  const { buffer } = nest;
  const sides = ['cols', 'rows'].map((name) => parameters.find((parameter) => parameter.name === name)!);
  const args = sides.map((side) => side && match.get(side));
  const size = args.map((arg) => arg && integerOf(arg.code, arg.node));
  const [m = NaN, n = NaN] = size;
  const arePairs =
    buffer.count === 0 ||
    (buffer.widthOf(0) <= 2 &&
      buffer.values.subarray(0, buffer.count).every((cell) => cell > 0 || isLabelled || m > 0));
  // In `cost(3, 2, [[1, 2], [3, 1], [2, 2]])` the numbers are the size of the list itself.
  const isOwnSize = m * n === buffer.count && (m === buffer.rows || n === buffer.rows) && !isLabelled;
  const isSure = strength === 'named' || isAsked;
  if (
    !arePairs ||
    (isOwnSize && !isSure) ||
    (!isLabelled && names.some(namesGrid)) ||
    (strength === 'loose' && !isAsked)
  )
    return undefined;
  // A selection of the pairs alone is a grid of its own.
  const { start, end } = site.isSelected ? site.bounds! : { start: 0, end: Infinity };
  if (args.some((arg) => arg && (arg.node.start < start || arg.node.end > end))) return undefined;

  const unknown = size.indexOf(undefined);
  const isMap = buffer.count > 0 && buffer.values.subarray(0, buffer.count).includes(0);
  if (unknown >= 0)
    return strength === 'named' && !isMap && !site.isSelected
      ? { isLabelled, outcome: unknownSize(sides[unknown].labels[0], args[unknown], list) }
      : undefined;
  const change = changeOf(list.code, list.node);
  if (change && change.end <= end)
    return {
      isLabelled,
      outcome: notFollowed(list.code.textOf(change), { start: change.start, end: change.end }),
    };
  const isBefore = args.every(
    (arg) => arg!.node.parent === list.node.parent && arg!.node.start < nest.span.start,
  );
  const span = {
    start: Math.min(nest.span.start, ...(isBefore ? args.map((arg) => arg!.node.start) : [])),
    end: nest.span.end,
  };
  const outcome = yield* orRefusal(mapOfWalls(list.code.source, nest, [m, n], span));
  const isOtherList =
    outcome instanceof Refusal && (isOwnSize || (!isSure && list.node.parent?.parent !== undefined));
  return isOtherList || (buffer.count === 0 && !isSure && m * n === 0) ? undefined : { outcome, isLabelled };
}

/** The map at a site, in the form of one of the problems. If the user has named that problem, less evidence will do. */
export function* wallsAt(problems: Problem[], site: Site, asked?: Problem): Work<Walls | undefined> {
  for (const problem of problems) {
    const signatures = signaturesOf(problem).filter(hasWalls);
    for (const value of signatures.length > 0 ? site.values : []) {
      const bindings = [...new Binder(problem, value).bindings(signatures)];
      for (const binding of [
        ...bindings.filter(isComplete),
        ...bindings.filter((each) => !isComplete(each)),
      ]) {
        const walls = yield* mapOf(site, value, binding, problem === asked);
        if (walls) return { ...walls, problem };
      }
    }
  }
  return undefined;
}
