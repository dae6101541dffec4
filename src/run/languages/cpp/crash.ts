// Puts the harness's report of a crash into words, and finds its line.
import { t } from '@vscode/l10n';
import { dirname, join } from 'node:path';
import { CAPS, megabytes } from '../../caps';
import type { Crash } from '../../language';
import type { Scratch } from '../../scratch';
import { findProgram, runTool } from '../../tools';

const REPORT = /^(memory|stack|division|abort|trap|exit (\d+))\n(.*)\n?([^]*)$/;

function describe(cause: string, status: string | undefined): string {
  if (status === '0') return t('It exited before it returned an answer.');
  if (status) return t('The process ended with {0}.', status);
  if (cause === 'memory')
    return t('Segmentation fault: it used memory that is not its own, as with an index out of range.');
  if (cause === 'stack') return t('Stack overflow: its calls took more than {0} MB.', megabytes(CAPS.stack));
  if (cause === 'division') return t('Arithmetic error: it divided by zero, or a quotient did not fit.');
  if (cause === 'abort') return t('Aborted.');
  return t('Illegal instruction, as when a function ends without returning a value.');
}

/** The user's line in the innermost frame that has one, from the tool that comes with the compiler. */
async function findLine(
  scratch: Scratch,
  compiler: string,
  program: string,
  frames: string,
): Promise<number | undefined> {
  const names = process.platform === 'darwin' ? ['atos'] : ['addr2line', 'llvm-addr2line'];
  const file = await findProgram(...names.map((name) => join(dirname(compiler), name)), ...names);
  if (!file) return undefined;
  const addresses = frames
    .trim()
    .split(' ')
    .map((address) => `0x${address}`);
  const { output } = await runTool(scratch, {
    file,
    args: ['-i', names[0] === 'atos' ? '-o' : '-e', program, ...addresses],
  });
  return Number(/solution\.cpp:([1-9]\d*)/.exec(output)?.[1]) || undefined;
}

/** The line takes a while to find, so it is looked for only if `program`, the executable's name, is given. */
export async function explainCrash(
  crash: Crash,
  scratch: Scratch,
  compiler: string,
  program?: string,
): Promise<Crash> {
  const report = REPORT.exec(`${crash.message}\n`);
  if (!report) return crash;
  const [, cause, status, frames, errors] = report;
  // An abort follows the library's own account, such as that of an uncaught exception or a failed assertion.
  const account = cause === 'abort' ? errors.trim().split('\n').slice(-2).join('\n') : '';
  const line = program && frames ? await findLine(scratch, compiler, program, frames) : undefined;
  return { ...crash, message: account || describe(cause, status), line };
}
