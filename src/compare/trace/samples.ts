import type { Solution } from '../../solve/solution';
import { MAX_LINES, type Trace, type Tracer } from './tracer';

/** One input, with the traced program's run on it. */
export interface Sample {
  solution: Solution;
  trace: Trace | undefined;
  /** The traced program's answer, in decimal if it is an integer. */
  answer: string | undefined;
}

/** Past this, a log cannot hold the table. */
const MAX_ENTRIES = 4 * MAX_LINES;

/** Traces the inputs in their order. Where the first is too large, none is traced, as the others only serve it. */
export async function traceSamples<Case>(
  tracer: Tracer<Case>,
  inputs: { solution: Solution; case: Case }[],
  answerIn: (output: string) => string,
): Promise<Sample[]> {
  const fits = ({ solution: { main } }: (typeof inputs)[number]): boolean =>
    !!main && main.length <= MAX_ENTRIES;
  const traced = fits(inputs[0]) ? inputs.filter(fits) : [];
  const traces = traced.length ? await tracer.trace(traced.map((input) => input.case)) : [];
  return inputs.map((input) => {
    const trace = traces[traced.indexOf(input)];
    return { solution: input.solution, trace, answer: trace && answerIn(trace.output) };
  });
}
