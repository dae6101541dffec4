// Where a route can go from an entry, by the plain evaluator.

import type { Value } from '../../basics';
import type { Expr } from '../../recurrence/expression';
import { isNegated, worseOf } from '../analyse/monotone';
import { hasSplits, wayThrough, type Way } from '../analyse/ways';
import { negate, OPERATIONS, type Integer } from '../arithmetic';
import { compile, type Frame, type Machine } from '../evaluate';
import { indicesOf, type Entry, type Solution, type Table } from '../solution';
import { machineFor, readLister } from './trace';

/**
 * How much worse than its best a part of the route may be, with the whole as good as ever. A knight with
 * health to spare has some, and after a factor of 0 it is Infinity. Undefined asks for exact ties alone.
 */
export type Slack = Integer | undefined;

export interface Choice {
  /** Undefined for the route's end. */
  entry: Entry | undefined;
  slack: Slack;
  /** False if it is as good only thanks to the slack. */
  isTie: boolean;
}

/** Adds the ways through an expression that has a value. `worse` is 1 if a greater value is worse, or else -1. */
type Collect = (frame: Frame, slack: Slack, worse: number, isTie: boolean, found: Choice[]) => void;

/** Every way on from an entry, in the definition's order. There is none from `none`, or from a count of 0. */
export type WaysOn = (entry: Entry, slack?: Slack) => Choice[];

export function wayLister(solution: Solution): WaysOn {
  const collectors: Collect[] = [];
  const isTree = hasSplits(solution);
  return (entry, slack) => {
    const { table, offset } = entry;
    const value = table.get(offset);
    if (value === null || (table.goal === 'count' && value === 0 && !isTree)) return [];
    const collect = (collectors[table.id] ??= collectorOf(table, solution));
    const found: Choice[] = [];
    collect(indicesOf(entry), slack, worseOf(table.goal), true, found);
    return found;
  };
}

/**
 * The entries that tie, then the end if it ties, then the others. The first is the one that a first route takes.
 * Each is listed once, with the most slack that any way to it leaves.
 */
export function inOrder(choices: Choice[]): Choice[] {
  const rank = ({ entry, isTie }: Choice): number => (!isTie ? 2 : entry ? 0 : 1);
  const distinct = new Map<string | undefined, Choice>();
  for (const choice of choices.sort((a, b) => rank(a) - rank(b))) {
    const key = choice.entry && `${choice.entry.table.id} ${choice.entry.offset}`;
    const known = distinct.get(key);
    if (!known || (choice.slack ?? 0) > (known.slack ?? 0)) distinct.set(key, choice);
  }
  return [...distinct.values()];
}

function collectorOf(table: Table, solution: Solution): Collect {
  if (solution.problem.isYesNo && table.id === solution.problem.answer) return witness(table, solution);
  const way = wayThrough(table, hasSplits(solution));
  return way ? collector(way, machineFor(solution)) : () => {};
}

/** A yes goes on to the last entry that its condition read. A no has no route. */
function witness(answer: Table, solution: Solution): Collect {
  return (_frame, slack, _worse, isTie, found) => {
    const reads = answer.get(0) ? readLister(solution)({ table: answer, offset: 0 }) : [];
    const entry = reads.findLast(({ table }) => table.sizes.length);
    if (entry) found.push({ entry, slack, isTie });
  };
}

function collector(way: Way, machine: Machine): Collect {
  switch (way.kind) {
    case 'end':
      return (_frame, slack, _worse, isTie, found) => found.push({ entry: undefined, slack, isTie });
    case 'read': {
      const { grids, all, meter } = machine;
      let entry: Entry | undefined;
      // An index may read entries too, but the read itself comes last.
      const locate = compile(way.expr, {
        grids,
        all,
        meter,
        read: (table, offset) => ((entry = { table, offset }), table.get(offset)),
      });
      return (frame, slack, _worse, isTie, found) => (locate(frame), found.push({ entry, slack, isTie }));
    }
    case 'if': {
      const test = compile(way.test, machine);
      const [yes, no] = [collector(way.yes, machine), collector(way.no, machine)];
      return (frame, slack, worse, isTie, found) =>
        (test(frame) ? yes : no)(frame, slack, worse, isTie, found);
    }
    case 'through':
      return throughCollector(way, machine);
    case 'terms':
      return termsCollector(way, machine);
  }
}

function throughCollector({ expr, term }: Extract<Way, { kind: 'through' }>, machine: Machine): Collect {
  const collect = collector(term.way, machine);
  if (isNegated(expr, term.expr))
    return (frame, slack, worse, isTie, found) => collect(frame, slack, -worse, isTie, found);
  if (expr.kind !== 'binary' || expr.op !== '*') return collect;
  const factorOf = compile(expr.args[expr.args[0] === term.expr ? 1 : 0], machine);
  return (frame, slack, worse, isTie, found) => {
    if (slack === undefined || !worse) return collect(frame, slack, worse, isTie, found);
    const factor = factorOf(frame)!;
    const share =
      factor === 0 || slack === Infinity
        ? Infinity
        : OPERATIONS['/'](slack, magnitude(factor), machine.meter);
    collect(frame, share, factor < 0 ? -worse : worse, isTie, found);
  };
}

function termsCollector({ expr, pick, terms }: Extract<Way, { kind: 'terms' }>, machine: Machine): Collect {
  const { meter } = machine;
  const parts = terms.map((term) => ({
    valueOf: compile(term.expr, machine),
    collect: collector(term.way, machine),
  }));
  const op = 'op' in expr ? expr.op : undefined;
  const isBound = pick === 'first' && worseOf(op) !== 0;
  const wholeOf = isBound || pick === 'best' || pick === 'winner' ? compile(expr, machine) : undefined;
  const repeat = repeater(expr, machine);
  const add = (slack: Integer, more: Integer): Integer =>
    slack === Infinity ? slack : OPERATIONS['+'](slack, more, meter);
  const gap = (a: Integer, b: Integer): Integer => magnitude(OPERATIONS['-'](a, b, meter));

  /** A floor hides whatever lies below it, and a term that may reach a ceiling may go any way past it. */
  function slackInBound(frame: Frame, slack: Integer, worse: number, value: Integer): Integer {
    if (worse !== worseOf(op)) return add(slack, gap(wholeOf!(frame)!, value));
    const reach = (limit: Value): boolean =>
      limit !== null && ((worse > 0 ? limit <= value : limit >= value) || gap(limit, value) <= slack);
    return parts.slice(1).some(({ valueOf }) => reach(valueOf(frame))) ? Infinity : slack;
  }

  return (frame, slack, worse, isTie, found) => {
    const best = isBound ? null : (wholeOf?.(frame) ?? null);
    repeat(frame, () => {
      for (const { valueOf, collect } of parts) {
        const value = valueOf(frame);
        if (value === null || (pick === 'counting' && value === 0)) continue;
        if (best !== null && value !== best) {
          if (slack && gap(value, best) <= slack)
            collect(frame, add(slack, negate(gap(value, best))), worse, false, found);
          continue;
        }
        const inner =
          isBound && worse && slack !== undefined ? slackInBound(frame, slack, worse, value) : slack;
        collect(frame, inner, worse, isTie, found);
        if (pick === 'first' || pick === 'winner') return pick === 'winner';
      }
      return false;
    });
  };
}

/** Runs a turn for each value of a range, until one returns true. Any other expression has one turn. */
function repeater(expr: Expr, machine: Machine): (frame: Frame, turn: () => boolean) => void {
  if (expr.kind !== 'each') return (_, turn) => turn();
  const [lowOf, highOf] = expr.args.slice(0, 2).map((end) => compile(end, machine));
  return (frame, turn) => {
    const high = highOf(frame)!;
    for (let value = lowOf(frame)!; value <= high; value = OPERATIONS['+'](value, 1, machine.meter)) {
      frame[expr.slot] = value;
      if (turn()) return;
    }
  };
}

function magnitude(value: Integer): Integer {
  return value < 0 ? negate(value) : value;
}
