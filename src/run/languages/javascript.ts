import { harnessArguments, type Prepare } from '../language';
import harness from '../runtimes/harness.cjs?text';
import { nodeCommand } from '../scratch';

export const prepareJavaScript: Prepare = async (program, scratch) => {
  await scratch.write({
    'harness.cjs': harness,
    'solution.js': program.source,
    'support.js': program.support ?? '',
  });
  return { command: () => nodeCommand('harness.cjs', ...harnessArguments(program)) };
};
