// One entry evaluated again over the filled tables, with every value on the way kept.

import type { Value } from '../../basics';
import { nodesOf, type Datum, type Expr } from '../../recurrence/expression';
import type { Of } from '../../recurrence/syntax';
import { compile, type Machine, type Run } from '../evaluate';
import { Meter } from '../limits';
import { indicesOf, type Entry, type Solution, type Table } from '../solution';

export interface Trace {
  expr: Expr;
  value: Datum;
  /** The arguments that were evaluated, in order. Indices are left out. */
  args: Trace[];
  /** What a read inside its table came to. */
  entry: Entry | undefined;
  /** In a range that was cut short: terms with a value were left out just before this one, or after this range's last. */
  followsGap?: boolean;
  endsInGap?: boolean;
}

/** The terms of a reduction, without the ends of its range. */
export function termsOf({ expr, args }: Trace): Trace[] {
  return expr.kind === 'each' ? args.slice(2) : args;
}

type Tracer = (entry: Entry, mostTerms: number) => Trace;

/** What is left out of one range: how many terms with a value, and the one of them that may have won. */
interface Gap {
  count: number;
  best: { value: number | bigint; index: Value; before: number } | undefined;
}

/** Past this many nodes, a trace with a limit keeps only the winner of each range. */
const MOST_NODES = 20_000;

const tracers = new WeakMap<Table, Tracer>();

/** Of each range it keeps the first `mostTerms` terms that have a value, and the winner of a `min` or `max`. */
export function traceOf(solution: Solution, entry: Entry, mostTerms = Infinity): Trace {
  let tracer = tracers.get(entry.table);
  if (!tracer) tracers.set(entry.table, (tracer = makeTracer(solution, entry.table)));
  return tracer(entry, mostTerms);
}

function makeTracer(solution: Solution, { rule }: Table): Tracer {
  const start = (expr: Expr): Trace => ({ expr, value: null, args: [], entry: undefined });
  const machine = machineFor(solution);
  const tracedRuns = new Map<Expr, Run>();
  let current = start(rule.body);
  let [most, nodesLeft] = [0, 0];
  let gap: Gap;

  function traced(expr: Expr, inner: Run): Run {
    return (frame) => {
      const [parent, trace] = [current, start(expr)];
      nodesLeft--;
      parent.args.push((current = trace));
      trace.value = inner(frame);
      current = parent;
      return trace.value;
    };
  }

  /** Runs a range, and then once more the term that won it, if that was left out. */
  function range({ op, slot, args }: Of<Expr, 'each'>, inner: Run): Run {
    return (frame) => {
      const outer = gap;
      const own: Gap = (gap = { count: 0, best: undefined });
      const value = inner(frame);
      const isWanted =
        op === 'min' || op === 'max'
          ? !termsOf(current).some((term) => term.value === value)
          : !termsOf(current).length;
      current.endsInGap = own.count > (own.best && isWanted ? own.best.before + 1 : 0);
      if (own.best && isWanted) {
        frame[slot] = own.best.index;
        tracedRuns.get(args[2])!(frame);
        current.args.at(-1)!.followsGap = own.best.before > 0;
      }
      gap = outer;
      return value;
    };
  }

  function term({ op, slot, args }: Of<Expr, 'each'>, run: Run): Run {
    const plain = compile(args[2], machine);
    return (frame) => {
      if (current.args.length - 2 < most && nodesLeft > 0) {
        const value = run(frame);
        if (value === null) current.args.pop();
        return value;
      }
      const value = plain(frame);
      if (value === null) return null;
      const { best } = gap;
      if (!best || (op === 'min' ? value < best.value : op === 'max' && value > best.value))
        gap.best = { value, index: frame[slot], before: gap.count };
      gap.count++;
      return value;
    };
  }

  const ranges = new Map(
    nodesOf(rule.body).flatMap((node) => (node.kind === 'each' ? [[node.args[2], node]] : [])),
  );
  const run = compile(rule.body, {
    ...machine,
    observer: {
      onRead: (entry) => (current.entry = entry),
      wrap(expr, inner) {
        const whole = traced(expr, expr.kind === 'each' ? range(expr, inner) : inner);
        tracedRuns.set(expr, whole);
        return ranges.has(expr) ? term(ranges.get(expr)!, whole) : whole;
      },
    },
  });
  return (entry, mostTerms) => {
    const top = (current = start(rule.body));
    [most, nodesLeft] = [mostTerms, mostTerms === Infinity ? Infinity : MOST_NODES];
    run(indicesOf(entry));
    return top.args.pop()!;
  };
}

/** The entry has been computed once already, so it needs no limit. */
export function machineFor(
  { grids, all }: Solution,
  read: Machine['read'] = (table, offset) => table.get(offset),
): Machine {
  return { grids, all, read, meter: Object.assign(new Meter(), { limit: Infinity }) };
}

/** Returns a function that lists the entries that an entry reads, in order. */
export function readLister(solution: Solution): (entry: Entry) => Entry[] {
  let reads: Entry[] = [];
  const machine = machineFor(solution, (table, offset) => {
    reads.push({ table, offset });
    return table.get(offset);
  });
  const runs: Run<Value>[] = [];
  return (entry) => {
    reads = [];
    (runs[entry.table.id] ??= compile(entry.table.rule.body, machine))(indicesOf(entry));
    return reads;
  };
}

/**
 * Returns a function that evaluates `body` for an entry, over other values than the solution's.
 * That function throws a Fault where those values make the arithmetic fail.
 */
export function recomputer(
  solution: Solution,
  body: Expr,
  valueOf: (entry: Entry) => Value,
): (entry: Entry) => Value {
  const meter = new Meter();
  const run = compile(body, {
    ...machineFor(solution, (table, offset) => valueOf({ table, offset })),
    meter,
  });
  return (entry) => {
    meter.steps = 0;
    return run(indicesOf(entry));
  };
}
