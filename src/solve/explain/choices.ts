// Where a route can go from an entry.

import { valueArgs, valueNodesOf, type Expr } from '../../recurrence/expression';
import { OPERATIONS } from '../arithmetic';
import { compile, type Frame, type Machine } from '../evaluate';
import { leadOf } from '../analyse/goal';
import { indicesOf, isSame, type Entry, type Solution, type Table } from '../solution';
import { machineFor, readLister } from './trace';

/** The next entry, or undefined for the route's end. */
export type Choice = Entry | undefined;

/** Adds the ways through an expression that has a value. */
type Collect = (frame: Frame, found: Choice[]) => void;

const collectors = new WeakMap<Table, Collect>();

/** Every equally good way on, entries before the end. There is none from `none`, or from a count of 0. */
export function choicesOf(solution: Solution, entry: Entry): Choice[] {
  const { table, offset } = entry;
  if (table.get(offset) === null) return [];
  let collect = collectors.get(table);
  if (!collect) {
    const isYesNo = solution.problem.isYesNo && table.id === solution.problem.answer;
    collectors.set(
      table,
      (collect = isYesNo
        ? witness(table, solution)
        : collector(table.rule.body, table, machineFor(solution))),
    );
  }
  const found: Choice[] = [];
  collect(indicesOf(entry), found);
  if (found.length < 2 || (found.length === 2 && found[0] && !isSame(found[0], found[1]))) return found;
  const distinct = new Map(
    found.map((choice) => [choice ? choice.offset * solution.all.length + choice.table.id : -1, choice]),
  );
  const mayEnd = distinct.delete(-1);
  return mayEnd ? [...distinct.values(), undefined] : [...distinct.values()];
}

/** A yes goes on to the last entry that its condition read. A no has no route. */
function witness(answer: Table, solution: Solution): Collect {
  return (_, found) => {
    const reads = answer.get(0) ? readLister(solution)({ table: answer, offset: 0 }) : [];
    found.push(...reads.filter(({ table }) => table.sizes.length).slice(-1));
  };
}

function collector(expr: Expr, table: Table, machine: Machine): Collect {
  const lead = (part: Expr): number => leadOf(part, table.rule.group);
  if (!lead(expr)) return (_, found) => found.push(undefined);
  if (expr.kind === 'read') {
    let next: Choice;
    const locate = compile(expr, { ...machine, read: (table, offset) => ((next = { table, offset }), null) });
    return (frame, found) => (locate(frame), found.push(next));
  }

  const op = 'op' in expr ? expr.op : undefined;
  const terms = valueArgs(expr).map((term) => ({
    term,
    value: compile(term, machine),
    collect: collector(term, table, machine),
  }));
  if (expr.kind === 'if') {
    const test = compile(expr.args[0], machine);
    return (frame, found) => terms[test(frame) ? 0 : 1].collect(frame, found);
  }
  const repeat = repeater(expr, machine);
  if ((op === 'sum' || op === '+') && table.goal === 'count') {
    return repeat((frame, found) => {
      for (const { value, collect } of terms) if (value(frame)) collect(frame, found);
    });
  }
  const isChoice = op === 'min' || op === 'max';
  if (isChoice && !isBound(expr, table)) {
    const bestOf = compile(expr, machine);
    let best: unknown;
    const collectBest = repeat((frame, found) => {
      for (const { value, collect } of terms) if (value(frame) === best) collect(frame, found);
    });
    return (frame, found) => ((best = bestOf(frame)), collectBest(frame, found));
  }
  // Anything else has one way through: by the first argument with a value, the recurrence's own tables first.
  if (op !== '??') terms.sort((a, b) => lead(b.term) - lead(a.term));
  if (expr.kind === 'unary' || (expr.kind === 'binary' && op !== '??')) return terms[0].collect;
  return repeat((frame, found) => terms.find(({ value }) => value(frame) !== null)?.collect(frame, found));
}

/** For a range, runs a step for each of its values. */
function repeater(expr: Expr, machine: Machine): (step: Collect) => Collect {
  if (expr.kind !== 'each') return (step) => step;
  const [lowOf, highOf] = expr.args.slice(0, 2).map((end) => compile(end, machine));
  return (step) => (frame, found) => {
    for (
      let value = lowOf(frame)!, high = highOf(frame)!;
      value <= high;
      value = OPERATIONS['+'](value, 1, machine.meter)
    ) {
      frame[expr.slot] = value;
      step(frame, found);
    }
  };
}

/**
 * In `max(1, next - grid[r, c])` the 1 is a bound, not a way to stop: the cell has been entered either way.
 * In `grid[r, c] + max(0, next)` the 0 does end the route.
 */
function isBound({ kind, args }: Expr, { rule }: Table): boolean {
  const [term, ...others] = args.filter((arg) => arg.kind !== 'constant');
  return (
    kind === 'reduce' &&
    !others.length &&
    leadOf(term, rule.group) > 0 &&
    valueNodesOf(term).some((node) => node.kind === 'cell')
  );
}
