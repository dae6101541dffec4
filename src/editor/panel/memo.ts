import type { Work } from '../../work';

/**
 * Remembers the work for the last arguments, compared by identity. Work that one caller abandons is
 * carried on by the next, and work that failed is started afresh.
 */
export function memo<Args extends unknown[], T>(
  start: (...args: Args) => Work<T>,
): (...args: Args) => Work<T> {
  let last: { args: Args; work: Work<T>; step?: IteratorResult<number | undefined, T> } | undefined;
  return function* (...args) {
    if (!last || args.some((arg, at) => arg !== last!.args[at])) last = { args, work: start(...args) };
    const job = last;
    try {
      while (!job.step?.done) {
        job.step = job.work.next();
        if (!job.step.done) yield job.step.value;
      }
    } catch (error) {
      if (last === job) last = undefined;
      throw error;
    }
    return job.step.value;
  };
}
