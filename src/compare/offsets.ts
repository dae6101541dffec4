import type { Work } from '../work';

/** Calls `visit` for each offset, with pauses. It stops, and gives false, as soon as `visit` gives false. */
export function* each(offsets: number[], visit: (offset: number) => unknown): Work<boolean> {
  for (let at = 0; at < offsets.length; at++) {
    if (visit(offsets[at]) === false) return false;
    if (at % 2048 === 2047) yield;
  }
  return true;
}

/** The offsets that pass the test, with pauses. */
export function* select(offsets: number[], test: (offset: number) => boolean): Work<number[]> {
  const chosen: number[] = [];
  yield* each(offsets, (offset) => void (test(offset) && chosen.push(offset)));
  return chosen;
}
