// The entry and the figures at one step of the walk, the fill or the practice.
import type { FillStep, View, WalkStep } from '../protocol';
import type { Playback } from '../solve/explain/playback';
import { labelOf, type Entry, type Solution } from '../solve/solution';
import type { Walk } from '../solve/explain/walk';
import type { Work } from '../work';
import type { Plane } from './plane';
import { textOf } from './board';
import { pointsOf } from './polylines';

const CALLS_LISTED = 12;

export function walkStep({ label, figures }: Walk, step: number, hasNextRoute: boolean): WalkStep {
  return { length: figures.length, label, figure: textOf(figures[step]), hasNextRoute };
}

/** A practice passes over entries with nothing to work out, and ends one past the last step. */
export function* stepToShow({ tables }: Solution, playback: Playback, { tool, step }: View): Work<number> {
  if (tool !== 'practise') return Math.min(step, playback.length - 1);
  const isQuestion = ({ table, offset }: Entry): boolean =>
    tables.includes(table) && table.get(offset) !== null;
  let next = step;
  for (; next < playback.length && !isQuestion(playback.frame(next).entry); next++) yield;
  return Math.min(next, playback.length);
}

export function* fillStep(playback: Playback, step: number, plane: Plane): Work<FillStep> {
  const { length } = playback;
  const { kind, entry, stack, depth, hits } = playback.frame(Math.min(step, length - 1));
  return {
    ...{ step, length, kind, depth, hits },
    label: labelOf(entry),
    stack: stack.slice(-CALLS_LISTED).map(labelOf).reverse(),
    stackPoints: yield* pointsOf(stack, plane.placeOf),
  };
}
