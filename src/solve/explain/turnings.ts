// The trails after a given one. Two trails that differ only in entries that are not shown count as one.

import type { Work } from '../../work';
import { isMonotone } from '../analyse/monotone';
import type { Entry } from '../solution';
import { inOrder, type Slack } from './choices';
import { blockOf, Walkers } from './stops';
import { descend, type Guide } from './trail';

/** A way from one stop to the next. */
interface Leg {
  /** The entries after the stop, up to the next stop or the route's end. */
  numbers: number[];
  isLast: boolean;
  slack: Slack;
}

/** An entry on the way from a stop, with the one before it. */
interface Visit {
  entry: Entry | undefined;
  slack: Slack;
  before: Visit | undefined;
}

/** Turns off at the last stop that has an untried leg, and takes first ways from there. Undefined after the last trail. */
export function* nextTrail(guide: Guide, trail: Int32Array): Work<Int32Array | undefined> {
  for (let failed = trail; ;) {
    const turning = yield* lastTurning(guide, failed);
    if (!turning) return undefined;
    const { at, leg } = turning;
    failed = new Int32Array(at + 1 + leg.numbers.length);
    failed.set(trail.subarray(0, at + 1));
    failed.set(leg.numbers, at + 1);
    const next = leg.isLast ? failed : yield* descend(guide, failed);
    if (next) return next;
    trail = failed;
  }
}

function* lastTurning(guide: Guide, trail: Int32Array): Work<{ at: number; leg: Leg } | undefined> {
  const { solution, numbering } = guide;
  const walkers = new Walkers(solution);
  let slack: Slack = isMonotone(solution) ? 0 : undefined;
  let turning: { at: number; leg: Leg } | undefined;
  for (let at = 0; at < trail.length;) {
    const stop = numbering.entryOf(trail[at]);
    walkers.enter(stop.table, stop.offset);
    let taken: Leg | undefined;
    for (const leg of legsFrom(stop, slack, walkers, guide)) {
      if (!leg) yield;
      else if (taken) {
        turning = { at, leg };
        break;
      } else if (isTaken(leg, trail, at + 1)) taken = leg;
    }
    if (!taken || taken.isLast) break;
    at += taken.numbers.length;
    slack = taken.slack;
  }
  return turning;
}

function isTaken({ numbers, isLast }: Leg, trail: Int32Array, from: number): boolean {
  return (
    (!isLast || from + numbers.length === trail.length) &&
    numbers.every((number, at) => number === trail[from + at])
  );
}

/** One leg to each next stop, block or end, the first route's first. Undefined in between marks a place to pause. */
function* legsFrom(stop: Entry, slack: Slack, walkers: Walkers, guide: Guide): Generator<Leg | undefined> {
  const { solution, numbering } = guide;
  const seen = new Map<number | string, Slack>();
  const stack: Visit[] = [{ entry: stop, slack, before: undefined }];
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    const { entry, slack, before } = visit;
    const isBlock = entry?.table.rule.covers !== undefined;
    const key = !entry
      ? 'end'
      : isBlock
        ? JSON.stringify(blockOf(solution, entry))
        : numbering.numberOf(entry);
    const isLast = !entry || isBlock;
    // More slack opens more routes, so an entry is worth a second visit with it.
    if (seen.has(key) && (isLast || (slack ?? 0) <= (seen.get(key) ?? 0))) continue;
    seen.set(key, slack);
    if (!entry || isBlock || (before && walkers.isStop(entry.table, entry.offset))) {
      const numbers: number[] = [];
      for (let on = visit; on.before; on = on.before)
        if (on.entry) numbers.push(numbering.numberOf(on.entry));
      yield { numbers: numbers.reverse(), isLast, slack };
    } else {
      for (const { entry: next, slack: left } of inOrder(guide.waysOn(entry, slack)).reverse())
        stack.push({ entry: next, slack: left, before: visit });
      yield undefined;
    }
  }
}
