import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builder } from '../../../src/run/build';

export const LIMITS = { cpuMs: 10_000 };

/** The tools on PATH, unless these variables name others. */
const { GRID_DP_PYTHON: python = '', GRID_DP_CPP: cpp = '', GRID_DP_JAVA: java = '' } = process.env;

export function build(program, { paths = {}, signal = new AbortController().signal } = {}) {
  return builder({ python, cpp, java, ...paths })({ call: undefined, ...program }, signal);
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

/** A compiler like that of macOS: clang with libc++, which has no bits/stdc++.h. Its path has a space and Korean. */
export async function writeClang(clang) {
  assert.ok(clang, 'clang++ is not installed.');
  const folder = await mkdtemp(join(tmpdir(), '내 도구 '));
  const path = join(folder, 'clang++');
  await writeFile(path, `#!/bin/sh\nexec "${clang}" -stdlib=libc++ "$@"\n`, { mode: 0o755 });
  return { path, remove: () => rm(folder, { recursive: true }) };
}
