import assert from 'node:assert/strict';
import { builder } from '../../../src/run/build';

export const LIMITS = { cpuMs: 10_000 };

export function build(program, { paths = {}, signal = new AbortController().signal } = {}) {
  return builder({ python: '', cpp: '', java: '', ...paths })({ call: undefined, ...program }, signal);
}

/** Builds the program, hands over its runner, and disposes of it. */
export async function withRunner(program, use, options = {}) {
  const runner = await build(program, options);
  assert.equal(runner.message, undefined);
  try {
    return await use(runner);
  } finally {
    await runner.dispose();
  }
}

/** What each case returned, or the whole outcome of one that did not. */
export async function outputs(runner, cases, limits = {}) {
  const outcomes = await runner.run(cases, { ...LIMITS, ...limits });
  return outcomes.map((outcome) => (outcome.kind === 'returned' ? outcome.output.trim() : outcome));
}
