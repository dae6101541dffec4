import { t } from '@vscode/l10n';
import { grouped, type Span } from '../basics';
import { MAX_DIGITS } from '../recurrence/lower';
import { Refusal } from '../refusal';
import type { Budget } from './solution';

// A step is one operation, read or constant of a recurrence.

/** One entry is never interrupted, so this bounds how long the editor can be kept waiting. */
export const MAX_ENTRY_STEPS = 2_000_000;
export const MAX_SWEEP_STEPS = 10_000_000_000;
export const MAX_MEMOISED_STEPS = 500_000_000;
export const MAX_CONDITION_TESTS = 20_000_000;

export const FULL_BUDGET: Budget = { megabytes: 256, stepShare: Infinity };
/** For work that nobody asked for, such as a hover. */
export const SMALL_BUDGET: Budget = { megabytes: 48, stepShare: 1 / 25 };

/** Counts steps, and stops an entry that takes too many. */
export class Meter {
  steps = 0;
  limit = MAX_ENTRY_STEPS;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > this.limit) throw new Fault('too-many-steps');
  }
}

/** An operation failed. Whoever knows which entry it was in turns this into a refusal. */
export class Fault extends Error {
  constructor(readonly code: 'division-by-zero' | 'too-many-steps' | 'too-many-digits') {
    super(code);
  }

  refusal(label: string, recurrence: Span): Refusal {
    const messages = {
      'division-by-zero': t('{0} divides by zero.', label),
      'too-many-steps': t(
        '{0} takes more than {1} steps, the limit for one entry.',
        label,
        grouped(MAX_ENTRY_STEPS),
      ),
      'too-many-digits': t(
        '{0} has more than {1} digits, the limit for a number.',
        label,
        grouped(MAX_DIGITS),
      ),
    };
    return new Refusal(this.code, messages[this.code], { recurrence });
  }
}

export function tooLarge(name: string, sizes: number[], megabytes: number, recurrence: Span): Refusal {
  const message = t(
    'The input is too large for this problem: the table “{0}” ({1}) does not fit in the limit of {2} MB.',
    name,
    sizes.join(' × '),
    megabytes,
  );
  return new Refusal('too-large', message, { recurrence });
}

export function tooSlow(name: string, limit: number, recurrence: Span): Refusal {
  const message = t(
    'Filling “{0}” for this input takes more than the limit of {1} steps.',
    name,
    grouped(limit),
  );
  return new Refusal('too-many-steps', message, { recurrence });
}
