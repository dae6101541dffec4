import type { Value } from '../../basics';
import type { Grid } from '../../input/grid';
import {
  binary,
  constant,
  isGridCell,
  nodesOf,
  numberIn,
  THE_GRID,
  variable,
  type Expr,
} from '../../recurrence/expression';
import { MAX_INDICES } from '../../recurrence/problem';
import type { Of } from '../../recurrence/syntax';
import { oncePer } from '../cache';
import { compile } from '../evaluate';
import { Fault, Meter } from '../limits';
import type { Params, Solution } from '../solution';

/** What is known about one solve when a table's turn comes. */
export interface Setting {
  grids: Grid[];
  turned: boolean;
  /** Undefined leaves the integer inputs and the sizes as they are written. */
  params: Params | undefined;
  /** The scalars that owe nothing to a table, by id. */
  constants: Map<number, Value>;
}

export function settingOf({ grids, params }: Pick<Solution, 'grids' | 'params'>, turned = false): Setting {
  return { grids, turned, params, constants: new Map() };
}

/** Lower slots are for a table's indices and the figure `before`. */
const FIRST_RANGE_SLOT = 5;
const MAX_UNROLLED_TERMS = 4;
const MAX_UNROLLED_NODES = 1_000;

/** Puts in what is known, works out what is then constant, and writes short ranges out term by term. */
export function specialise(
  root: Expr,
  { grids, turned, params, constants }: Setting,
  firstRangeSlot = FIRST_RANGE_SLOT,
): Expr {
  let nextSlot = firstRangeSlot;
  let unrolledNodes = 0;
  const ranges = new Map<number, Expr>();

  function visit(expr: Expr): Expr {
    const result = visitNode(expr);
    return expr.inlined ? { ...result, inlined: true } : result;
  }

  function visitNode(expr: Expr): Expr {
    const { span } = expr;
    if (expr.kind === 'input') return params ? constant(params[expr.name], span) : expr;
    if (expr.kind === 'variable') return { ...(ranges.get(expr.slot) ?? expr), span };
    if (expr.kind === 'read' && constants.has(expr.table)) return constant(constants.get(expr.table)!, span);
    if (expr.kind === 'each') return visitEach(expr);
    const args = expr.args.map(visit);
    if (expr.kind === 'cell')
      return { ...expr, args: turned && isGridCell(expr) ? turn(args, grids[THE_GRID]) : args };
    if (expr.kind === 'if' && args[0].kind === 'constant') return args[args[0].value ? 1 : 2];
    return expr.kind === 'read' ? { ...expr, args } : fold({ ...expr, args });
  }

  function visitEach(expr: Of<Expr, 'each'>): Expr {
    const { op, span } = expr;
    const ends = expr.args.slice(0, 2).map(visit);
    const termFor = (value: Expr): Expr => {
      ranges.set(expr.slot, value);
      return visit(expr.args[2]);
    };
    const [low = NaN, high = NaN] = ends.map(numberIn);
    const count = Math.max(0, high - low + 1);
    if (
      count <= MAX_UNROLLED_TERMS &&
      (unrolledNodes += count * nodesOf(expr).length) <= MAX_UNROLLED_NODES
    ) {
      const terms = Array.from({ length: count }, (_, done) => termFor(constant(low + done, span)));
      const flat = terms.flatMap((term) => (term.kind === 'reduce' && term.op === op ? term.args : [term]));
      return fold({
        kind: 'reduce',
        op,
        args: flat.filter((term) => term.kind !== 'constant' || term.value !== null),
        span,
      });
    }
    const slot = nextSlot++;
    return { ...expr, slot, args: [...ends, termFor(variable(slot, span))] };
  }

  function fold(expr: Expr): Expr {
    if (
      expr.kind === 'constant' ||
      !expr.args.every((arg) => arg.kind === 'constant' && typeof arg.value !== 'bigint')
    )
      return expr;
    try {
      return constant(compile(expr, { grids, all: [], meter: new Meter(), read: () => null })([]), expr.span);
    } catch (error) {
      // A division by zero is an error only in an entry that reaches it.
      if (error instanceof Fault) return expr;
      throw error;
    }
  }

  return visit(root);
}

/** Past the indices of an entry and of the next one, and the ranges of a condition. */
const FIRST_FREE_SLOT = 3 * MAX_INDICES;
const NOTHING_KNOWN: Setting = { grids: [], turned: false, params: undefined, constants: new Map() };

/** Like `specialise`, for every input at once. */
export const generalise = oncePer((expr: Expr) => specialise(expr, NOTHING_KNOWN, FIRST_FREE_SLOT));

/** The cell that a row and column come to when the grid is turned by 180°. */
export function turn(place: Expr[], { rows, cols }: Grid): Expr[] {
  return place.map((index, axis) => binary('-', constant((axis % 2 ? cols : rows) - 1, index.span), index));
}
