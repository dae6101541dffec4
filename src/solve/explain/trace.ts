// One entry evaluated again over the filled tables, with every value on the way kept.

import type { Value } from '../../basics';
import type { Datum, Expr } from '../../recurrence/expression';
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
}

/** The terms of a reduction, without the ends of its range. */
export function termsOf({ expr, args }: Trace): Trace[] {
  return expr.kind === 'each' ? args.slice(2) : args;
}

type Tracer = (entry: Entry) => Trace;

const tracers = new WeakMap<Table, Tracer>();

export function traceOf(solution: Solution, entry: Entry): Trace {
  let tracer = tracers.get(entry.table);
  if (!tracer) tracers.set(entry.table, (tracer = makeTracer(solution, entry.table)));
  return tracer(entry);
}

function makeTracer(solution: Solution, { rule }: Table): Tracer {
  const start = (expr: Expr): Trace => ({ expr, value: null, args: [], entry: undefined });
  let current = start(rule.body);
  const run = compile(rule.body, {
    ...machineFor(solution),
    observer: {
      onRead: (entry) => (current.entry = entry),
      wrap: (expr, inner) => (frame) => {
        const [parent, trace] = [current, start(expr)];
        parent.args.push((current = trace));
        trace.value = inner(frame);
        current = parent;
        return trace.value;
      },
    },
  });
  return (entry) => {
    const top = (current = start(rule.body));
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
