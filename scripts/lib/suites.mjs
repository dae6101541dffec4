import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildExtension, buildScript, buildTests } from './bundle.mjs';
import { runInExtensionHost } from './extension-host.mjs';
import { root } from './setup.mjs';
import { findDebuggers, installCompilers } from './tools.mjs';

const runHere = (runner, job) => createRequire(import.meta.url)(runner).main(job);

const SUITES = {
  unit: runHere,
  async editor(runner, job) {
    await buildExtension();
    const debuggers = findDebuggers();
    if (!debuggers && process.env.CI) throw new Error('debugpy, gdb and g++ could not be installed.');
    return runInExtensionHost(runner, job, {
      extensions: [join(root, 'test/editor/debug-types')],
      env: { GRID_DP_ROOT: root, GRID_DP_DEBUGGERS: JSON.stringify(debuggers ?? null) },
    });
  },
  async ui(runner, job) {
    await buildExtension();
    // On a busy machine the workbench can lose a click or a key.
    return runHere(runner, { ...job, retries: 1 });
  },
};

/** Runs the suites, prints the totals and exits. A suite that cannot start, or runs no test, counts as a failure. */
export async function runSuites(names, file = '', grep) {
  process.setSourceMapsEnabled(true);
  const missing = installCompilers();
  if (missing.length)
    console.warn(`The tests that need ${missing.join(' or ')} will fail, as it could not be installed.`);
  const total = { passed: 0, failed: 0, skipped: 0 };
  for (const name of names) {
    try {
      if (!Object.hasOwn(SUITES, name)) throw new Error(`The suites are ${Object.keys(SUITES).join(', ')}.`);
      const files = await buildTests(name, new RegExp(`${file}.*\\.test\\.ts$`));
      const counts = await SUITES[name](await buildScript('test/runner.ts'), { files, grep });
      if (counts.passed + counts.failed === 0) throw new Error('No test ran.');
      for (const key in total) total[key] += counts[key];
    } catch (error) {
      console.error(`The ${name} suite could not run.`, error);
      total.failed++;
    }
  }
  console.log(
    `${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`,
  );
  process.stdout.write('', () => process.exit(total.failed ? 1 : 0));
}
