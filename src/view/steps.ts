// The entry and the figures at one step of the walk, the fill or the practice.
import { t } from '@vscode/l10n';
import { grouped } from '../basics';
import type { Comparison, TracedWrites } from '../compare/comparison';
import type { FillStep, Order, WalkStep } from '../protocol';
import { hasBorders, type Playback } from '../solve/explain/playback';
import type { Walk } from '../solve/explain/walk';
import { labelOf, type Route, type Solution } from '../solve/solution';
import type { Work } from '../work';
import { textOf } from './board';
import type { Plane } from './plane';
import { pointsOf } from './polylines';

const CALLS_LISTED = 12;
const UNCALLED_LISTED = 6;
const NO_CALLS = {
  depth: 0,
  hits: 0,
  stack: [],
  stackPoints: new Int32Array(),
  write: null,
  question: null,
  neverCalled: null,
};

export function walkStep(
  { label, figures }: Walk,
  { listsAll }: Route,
  step: number,
  hasNextRoute: boolean,
): WalkStep {
  return { length: figures.length, label, figure: textOf(figures.at(step)), hasNextRoute, listsAll };
}

export function* ordersOf(solution: Solution, comparison: Comparison | undefined): Work<Order[]> {
  if (comparison?.program?.writes.length) return ['program', 'bottom-up', 'top-down'];
  return (yield* hasBorders(solution))
    ? ['bottom-up', 'borders-first', 'top-down']
    : ['bottom-up', 'top-down'];
}

/** The steps of the playback that fill an entry with a value: the questions of a practice. */
export function* questionsOf({ tables }: Solution, playback: Playback): Work<Int32Array> {
  const steps = new Int32Array(playback.length);
  for (const table of tables)
    for (let offset = 0; offset < table.length; offset++) {
      const step = playback.filledAt({ table, offset });
      if (step >= 0 && table.get(offset) !== null) steps[step] = 1;
      if (offset % 8192 === 0) yield;
    }
  let count = 0;
  for (let step = 0; step < steps.length; step++) {
    if (steps[step]) steps[count++] = step;
    if (step % 65_536 === 0) yield;
  }
  return steps.subarray(0, count);
}

/** Names the entries with a value that the playback never fills. */
export function* describeUncalled({ tables }: Solution, playback: Playback): Work<string> {
  const labels: string[] = [];
  let count = 0;
  for (const table of tables)
    for (let offset = 0; offset < table.length; offset++) {
      const isUncalled = playback.filledAt({ table, offset }) < 0 && table.get(offset) !== null;
      if (isUncalled && count++ < UNCALLED_LISTED) labels.push(labelOf({ table, offset }));
      if (offset % 8192 === 0) yield;
    }
  if (!count) return t('Every entry with a value was called.');
  return t(
    'Never called ({0}): {1}',
    grouped(count),
    [...labels, ...(count > labels.length ? ['…'] : [])].join(', '),
  );
}

export function* fillStep(playback: Playback, step: number, plane: Plane, orders: Order[]): Work<FillStep> {
  const { length } = playback;
  const frame = playback.frame(Math.min(step, length - 1));
  const { kind, stack, depth, hits } = frame;
  return {
    ...{ ...NO_CALLS, step, length, kind, depth, hits, orders },
    label: labelOf(frame.entry),
    stack: stack.slice(-CALLS_LISTED).map(labelOf).reverse(),
    stackPoints: yield* pointsOf(stack, plane.placeOf),
  };
}

export function writeStep({ writes }: TracedWrites, step: number, orders: Order[]): FillStep {
  const { line, label, text } = writes[step];
  return { ...NO_CALLS, step, length: writes.length, kind: 'write', label, write: { line, text }, orders };
}

/** The comparison as it stood once the program had made that write. */
export function* afterWrite(comparison: Comparison, step: number): Work<Comparison> {
  const { writes } = comparison.program!;
  const latest = new Map<number, TracedWrites['writes'][number]>();
  for (let at = 0; at <= step; at++) {
    latest.set(writes[at].offset, writes[at]);
    if (at % 8192 === 8191) yield;
  }
  return {
    ...comparison,
    stateAt: (offset) => latest.get(offset)?.state ?? 'unfilled',
    textAt: (offset) => latest.get(offset)?.text ?? '',
  };
}
