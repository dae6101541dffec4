// Fills tables in whatever order their entries ask for each other, at any depth and with any size of number.

import { t } from '@vscode/l10n';
import type { Value } from '../../basics';
import type { Grid } from '../../input/grid';
import { nodesOf, type Expr } from '../../recurrence/expression';
import { Refusal } from '../../refusal';
import type { Work } from '../../work';
import { wordsOf } from '../arithmetic';
import { compile, type Run } from '../evaluate';
import { Fault, MAX_ENTRY_STEPS, MAX_MEMOISED_STEPS, Meter, tooSlow } from '../limits';
import { indicesOf, isSame, labelOf, type Entry, type Table } from '../solution';
import { allocate, checkMemory } from '../store';

const STEPS_BETWEEN_PAUSES = 100_000;
/** How many closures may be on the engine's own stack. */
const NESTING = 1_500;
const [OPEN, DONE] = [1, 2];

/** Thrown to unwind the engine's stack. The chain remembers what was under way, to be started again. */
const UNWIND = Symbol('unwind');

export function* memoise(tables: Table[], grids: Grid[], all: Table[]): Work<void> {
  allocate(
    tables,
    Float64Array,
    tables.map(() => ({ low: 0, high: 0 })),
    all,
  );
  const meter = new Meter();
  const chain: Entry[] = [];
  const maxDepth = NESTING / Math.max(...tables.map(({ rule }) => heightOf(rule.body)));
  const total = tables.reduce((sum, { length }) => sum + length, 0);
  const work: { run: Run<Value>; weight: number; states: Uint8Array }[] = [];
  let [base, filled, nextPause] = [0, 0, STEPS_BETWEEN_PAUSES];

  for (const { id, length, rule } of tables) {
    const run = compile(rule.body, { grids, all, meter, read });
    work[id] = { run, weight: nodesOf(rule.body).length, states: new Uint8Array(length) };
  }

  function read(table: Table, offset: number): Value {
    const state = work[table.id]?.states[offset] ?? DONE;
    if (state === DONE) return table.get(offset);
    if (state === OPEN) throw cycle(chain, { table, offset });
    open(table, offset);
    if (chain.length - base > maxDepth || meter.steps > nextPause) throw UNWIND;
    const spare = meter.limit - meter.steps;
    const value = close();
    meter.limit = meter.steps + spare;
    return value;
  }

  function open(table: Table, offset: number): void {
    work[table.id].states[offset] = OPEN;
    chain.push({ table, offset });
  }

  function close(): Value {
    const entry = chain[chain.length - 1];
    const { run, weight, states } = work[entry.table.id];
    meter.steps += weight;
    meter.limit = meter.steps + MAX_ENTRY_STEPS;
    const value = run(indicesOf(entry));
    write(entry, value, all);
    states[entry.offset] = DONE;
    chain.pop();
    filled++;
    return value;
  }

  function closeOrUnwind(): void {
    base = chain.length;
    try {
      close();
    } catch (error) {
      const entry = chain[chain.length - 1];
      if (error instanceof Fault) throw error.refusal(labelOf(entry), entry.table.rule.span);
      if (error !== UNWIND) throw error;
    }
  }

  for (const table of tables) {
    for (let offset = 0; offset < table.length; offset++) {
      if (work[table.id].states[offset] !== DONE) open(table, offset);
      while (chain.length) {
        closeOrUnwind();
        if (meter.steps <= nextPause) continue;
        if (meter.steps > MAX_MEMOISED_STEPS) throw tooSlow(table.name, MAX_MEMOISED_STEPS, table.rule.span);
        nextPause = meter.steps + STEPS_BETWEEN_PAUSES;
        yield filled / total;
      }
    }
  }
}

function write({ table, offset }: Entry, value: Value, all: Table[]): void {
  const { store } = table.rule;
  if (typeof value === 'number') {
    store.data[offset] = value;
    store.range.low = Math.min(store.range.low, value);
    store.range.high = Math.max(store.range.high, value);
  } else if (value !== null) {
    const bytes = 64 + 8 * wordsOf(value);
    checkMemory(table, bytes, all);
    store.largeBytes = (store.largeBytes ?? 0) + bytes;
    (store.large ??= new Map()).set(offset, value);
  }
}

function heightOf(expr: Expr): number {
  return 1 + expr.args.reduce((height, arg) => Math.max(height, heightOf(arg)), 0);
}

function cycle(chain: Entry[], again: Entry): Refusal {
  const loop = [...chain.slice(chain.findIndex((entry) => isSame(entry, again))), again];
  const labels =
    loop.length > 9
      ? [...loop.slice(0, 5).map(labelOf), '…', ...loop.slice(-3).map(labelOf)]
      : loop.map(labelOf);
  const message = t('An entry depends on itself: {0}.', labels.join(' → '));
  return new Refusal('cycle', message, { recurrence: again.table.rule.span });
}
