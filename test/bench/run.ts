// Cases a second in Grid DP's runner, against a bare process for each case, on the same 5×5 grids.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builder } from '../../src/run/build';
import { median, ms, report, timed, times } from './measure.mjs';

const ROUNDS = 5;

/** BOJ 11048, each with a global table. `prepare` compiles it, and gives the command that runs it. */
const PROGRAMS = {
  python: {
    file: 'main.py',
    // The interpreter itself, as a version manager's wrapper would slow the rival.
    prepare: (run) => [run('python3', '-c', 'import sys; print(sys.executable)').trim(), 'main.py'],
    source: `
n, m = map(int, input().split())
dp = [[0] * (m + 1) for _ in range(n + 1)]
for i in range(n):
    for j, x in enumerate(map(int, input().split())):
        dp[i + 1][j + 1] = max(dp[i][j + 1], dp[i + 1][j]) + x
print(dp[n][m])`,
  },
  javascript: {
    file: 'main.js',
    prepare: () => [process.execPath, 'main.js'],
    source: `
const [n, m, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
for (let i = 0; i < n; i++)
  for (let j = 0; j < m; j++) dp[i + 1][j + 1] = Math.max(dp[i][j + 1], dp[i + 1][j]) + cells[i * m + j];
console.log(dp[n][m]);`,
  },
  cpp: {
    file: 'main.cpp',
    prepare: (run, folder) => (run('g++', '-O2', 'main.cpp', '-o', 'main'), [join(folder, 'main')]),
    source: `
#include <bits/stdc++.h>
using namespace std;
int n, m, dp[1001][1001];
int main() {
  cin >> n >> m;
  for (int i = 1; i <= n; i++)
    for (int j = 1, x; j <= m; j++) cin >> x, dp[i][j] = max(dp[i - 1][j], dp[i][j - 1]) + x;
  cout << dp[n][m] << endl;
}`,
  },
  java: {
    file: 'Main.java',
    prepare: (run) => (run('javac', 'Main.java'), ['java', '-cp', '.', 'Main']),
    source: `
import java.io.*;
import java.util.*;
public class Main {
  static int[][] dp;
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer line = new StringTokenizer(in.readLine());
    int n = Integer.parseInt(line.nextToken()), m = Integer.parseInt(line.nextToken());
    dp = new int[n + 1][m + 1];
    for (int i = 1; i <= n; i++) {
      line = new StringTokenizer(in.readLine());
      for (int j = 1; j <= m; j++) dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]) + Integer.parseInt(line.nextToken());
    }
    System.out.println(dp[n][m]);
  }
}`,
  },
};

function randomInput() {
  const row = () => Array.from({ length: 5 }, () => Math.floor(Math.random() * 101)).join(' ');
  return `5 5\n${Array.from({ length: 5 }, row).join('\n')}\n`;
}

async function measure(language, { file, prepare, source }, folder) {
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };
  writeFileSync(join(folder, file), source);
  const [command, ...args] = prepare((tool, ...given) => execFileSync(tool, given, options), folder);
  const build = builder({ python: '', cpp: '', java: '' });
  const [buildMs, runner] = await timed(() =>
    build({ language, source, call: undefined }, new AbortController().signal),
  );
  assert.equal(runner.message, undefined);
  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const inputs = Array.from({ length: 2000 }, randomInput);
    const few = inputs.slice(0, language === 'cpp' ? 200 : 10);
    const [together, outcomes] = await timed(() => runner.run(inputs, { cpuMs: 1000 }));
    const [apart, answers] = await timed(() =>
      few.map((input) => execFileSync(command, args, { ...options, input })),
    );
    assert.equal(outcomes.length, inputs.length);
    assert.deepEqual(
      outcomes.slice(0, few.length).map(({ output }) => output.trim()),
      answers.map((text) => text.trim()),
    );
    ours.push((1000 * inputs.length) / together);
    theirs.push((1000 * few.length) / apart);
  }
  await runner.dispose();
  const [target, ratio] = [language === 'cpp' ? 2 : 50, median(ours) / median(theirs)];
  const figures = `${median(ours).toFixed(0)} against ${median(theirs).toFixed(0)}, ${times(ratio)}; built in ${ms(buildMs)}`;
  return report(`${language}: cases a second, ${target}× a process for each`, figures, ratio >= target);
}

/** The lines of the report. */
export async function measureRunner() {
  const folder = mkdtempSync(join(tmpdir(), 'grid-dp-bench-'));
  try {
    const lines = [];
    for (const [language, program] of Object.entries(PROGRAMS))
      lines.push(await measure(language, program, folder));
    return lines;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
