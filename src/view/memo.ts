import type { Work } from '../work';

interface Job<Args, T> {
  args: Args;
  work: Work<T>;
  step?: IteratorResult<number | undefined, T>;
  error?: unknown;
}

/**
 * Remembers the work for the last arguments, compared by identity. Work that one caller abandons is
 * carried on by the next, and work that failed is started afresh.
 */
export function memo<Args extends unknown[], T>(
  start: (...args: Args) => Work<T>,
): (...args: Args) => Work<T> {
  let last: Job<Args, T> | undefined;
  return function* (...args) {
    if (!last || last.error || args.some((arg, at) => arg !== last!.args[at]))
      last = { args, work: start(...args) };
    const job = last;
    while (!job.step?.done) {
      if (job.error) throw job.error;
      try {
        job.step = job.work.next();
      } catch (error) {
        throw (job.error = error);
      }
      if (!job.step.done) yield job.step.value;
    }
    return job.step.value;
  };
}
