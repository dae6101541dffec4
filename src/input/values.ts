import type { GridValues } from './grid';

/** The narrowest array that holds every integer from `min` to `max`. */
export function valuesFor(min: number, max: number, length: number): GridValues {
  const magnitude = Math.max(-min - 1, max);
  if (magnitude < 2 ** 7) return new Int8Array(length);
  if (magnitude < 2 ** 15) return new Int16Array(length);
  return magnitude < 2 ** 31 ? new Int32Array(length) : new Float64Array(length);
}
