import { t } from '@vscode/l10n';
import type { BuildFailure } from '../../check/runner';
import { harnessArguments, hasImplicitImports, type Prepare } from '../language';
import harness from '../runtimes/javascript/harness.cjs?text';
import redirect from '../runtimes/javascript/redirect.cjs?text';
import run from '../runtimes/javascript/run.cjs?text';
import wire from '../runtimes/javascript/wire.cjs?text';
import { nodeCommand } from '../scratch';
import { codeOf, lastLine, lineAt } from '../source';

/** The uses of what LeetCode provides from lodash and datastructures-js. */
const LEETCODE_GLOBALS = /(?<![\w$.])(_)(?=\.\w)|(?<=\bnew\s+)((?:Min|Max)?PriorityQueue|Queue|Deque)\b/g;

/** A program that needs one of those would crash here through no fault of its own. */
function findMissingGlobal(source: string): BuildFailure | undefined {
  const code = codeOf(source);
  const otherWords = new Set(code.replace(LEETCODE_GLOBALS, '').match(/[\w$]+/g));
  const use = [...code.matchAll(LEETCODE_GLOBALS)].find(([name]) => !otherWords.has(name));
  if (!use) return undefined;
  const message = t(
    '“{0}” comes from a library that LeetCode provides, and Grid DP does not have it.',
    use[0],
  );
  return { message, line: lineAt(source, use.index) };
}

export const prepareJavaScript: Prepare = async (program, scratch) => {
  const missing = hasImplicitImports(program) && findMissingGlobal(program.source);
  if (missing) return missing;
  await scratch.write({
    'harness.cjs': harness,
    'redirect.cjs': redirect,
    'run.cjs': run,
    'wire.cjs': wire,
    'solution.js': program.source,
    'support.js': program.support ?? '',
  });
  return {
    command: () => nodeCommand('harness.cjs', ...harnessArguments(program)),
    // The judge's call comes after the last line.
    explain: async (crash) =>
      (crash.line ?? 0) > lastLine(program.source) ? { ...crash, line: undefined } : crash,
  };
};
