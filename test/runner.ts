import { format } from 'node:util';

/** Runs bundled test files under mocha, in Node or in the extension host, and counts the outcomes. */
export async function main({ files, grep, retries = 0 }) {
  const { default: Mocha } = await import('mocha');
  // The extension host forwards a log call's arguments without filling in its format.
  Mocha.reporters.Base.consoleLog = (...parts) => console.log(format(...parts));
  const mocha = new Mocha({ timeout: 120_000, slow: 10_000, grep, retries });
  for (const file of files) mocha.addFile(file);
  return new Promise((resolve) => {
    const { stats } = mocha
      .run(() => resolve({ passed: stats.passes, failed: stats.failures, skipped: stats.pending }))
      .on('retry', (test, error) => console.log(`Trying “${test.title}” again, after: ${error.message}`));
  });
}
