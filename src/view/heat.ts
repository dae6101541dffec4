import { Look } from '../protocol';
import type { CellStats } from './cell-stats';

export interface Heat {
  logarithmic: boolean;
  toneOf(value: number | bigint): number;
}

/** The scale is logarithmic where a few great values would leave all the others in one tone, as counts do. */
export function heatOf({ low, high, mean }: CellStats, counts: boolean): Heat {
  const range = Number(high) - Number(low);
  const skewed = range >= 1000 && (counts || mean - Number(low) < range / 10);
  const logarithmic = skewed || typeof low === 'bigint' || typeof high === 'bigint';
  const level = logarithmic ? logarithm : Number;
  const [floor, height] = [level(low), level(high) - level(low)];
  return {
    logarithmic,
    toneOf: (value) =>
      height > 0 ? Math.round(((level(value) - floor) / height) * (Look.heatTones - 1)) : Look.plain,
  };
}

/** Rises with the value, through 0 and for integers past the largest double. */
function logarithm(value: number | bigint): number {
  const size = Math.abs(Number(value));
  return (value < 0 ? -1 : 1) * (size < Infinity ? Math.log2(1 + size) : 4 * value.toString(16).length);
}
