import type { Sample } from './generate/sampler';
import { hasExtraOutput, isRight } from './output';
import type { Outcome, RunLimits } from './runner';

/** Runs whatever is being checked. The outcomes end with the first that did not return. */
export type Subject = (samples: Sample[], limits: RunLimits) => Promise<Outcome[]>;

export interface Failure {
  sample: Sample;
  outcome: Outcome;
}

/** An input that takes longer than this is too slow. */
export const TIME_LIMIT_MS = 10_000;
export const AS_THE_JUDGE: RunLimits = { cpuMs: TIME_LIMIT_MS, isolated: true };

/** Runs the subject and judges its answers. */
export class Tester {
  printsMore = false;

  constructor(private readonly subject: Subject) {}

  /** For each sample as far as the run got: its failure, or undefined if it passed. */
  async test(samples: Sample[], limits: RunLimits): Promise<(Failure | undefined)[]> {
    return (await this.subject(samples, limits)).map((outcome, at) => {
      const sample = samples[at];
      if (outcome.kind !== 'returned' || !isRight(outcome.output, sample.answer)) return { sample, outcome };
      this.printsMore ||= hasExtraOutput(outcome.output);
      return undefined;
    });
  }

  /** How the sample fails in a process of its own, if it does. Only this can make a verdict. */
  async confirm(sample: Sample): Promise<Failure | undefined> {
    return (await this.test([sample], AS_THE_JUDGE))[0];
  }

  /** Undefined if it did not return. */
  async time(sample: Sample, cpuMs: number): Promise<number | undefined> {
    const [outcome] = await this.subject([sample], { cpuMs });
    return outcome.kind === 'returned' ? outcome.cpuMs : undefined;
  }
}
