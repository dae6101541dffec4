import type { Work } from '../work';

/** Calls `visit` for each offset, with pauses. It stops, and gives false, as soon as `visit` gives false. */
export function* each(
  offsets: ArrayLike<number>,
  visit: (offset: number, at: number) => unknown,
): Work<boolean> {
  for (let at = 0; at < offsets.length; at++) {
    if (visit(offsets[at], at) === false) return false;
    if (at % 2048 === 2047) yield;
  }
  return true;
}

/** The offsets that pass the test, with pauses. */
export function* select(offsets: ArrayLike<number>, test: (offset: number) => boolean): Work<Int32Array> {
  // A list that grows is copied in one piece, which at millions of entries blocks the editor.
  const chosen = new Int32Array(offsets.length);
  let count = 0;
  yield* each(offsets, (offset) => {
    if (test(offset)) chosen[count++] = offset;
  });
  return chosen.subarray(0, count);
}
