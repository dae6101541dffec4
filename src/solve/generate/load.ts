import { gcd } from '../arithmetic';
import { Cache } from '../cache';

const CACHED_CHARACTERS = 2_000_000;

/** The engine has already optimised these, which is most of the time on a small grid. */
const loaded = new Cache<{ value: unknown; size: number }>(CACHED_CHARACTERS, ({ size }) => size);

/**
 * Runs generated statements, and gives what they return. Code that has met one kind of array is slower once
 * it meets another, so each `variant` of a source has its own copy.
 */
export function load<T>(source: string, variant: string): T {
  return loaded.get(`${variant}\n${source}`, () => ({
    value: new Function('gcd', source)(gcd),
    size: source.length,
  })).value as T;
}
