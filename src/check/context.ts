import type { Work } from '../work';
import type { Sampler } from './generate/sampler';
import type { Tester } from './tester';

/** What each stage of a check works with. */
export interface Context {
  sampler: Sampler;
  tester: Tester;
  /** Runs work in slices, until the check is cancelled. */
  run<T>(work: Work<T>): Promise<T>;
  /** Starts a timer, and returns the test of whether so many milliseconds have passed. */
  timer(ms: number): () => boolean;
}
