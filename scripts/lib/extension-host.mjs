import { runTests } from '@vscode/test-electron';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findDesktop } from './desktop.mjs';
import { createProfile } from './profile.mjs';
import { root } from './setup.mjs';

/**
 * Calls `main(input)` of a bundled script inside a real extension host that has the extension from dist/,
 * and resolves with its result. Both pass through JSON. The options are `env` and those of createProfile.
 */
export async function runInExtensionHost(script, input, { env, ...profileOptions } = {}) {
  const desktop = await findDesktop();
  const profile = createProfile(profileOptions);
  const output = join(profile.folder, 'result.json');
  // Set in a VS Code terminal, this would start the desktop editor as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  try {
    await runTests({
      vscodeExecutablePath: desktop ?? process.execPath,
      launchArgs: [
        ...(desktop ? [] : [join(root, 'scripts/lib/launcher.mjs')]),
        profile.workspace,
        ...profile.args,
      ],
      extensionDevelopmentPath: root,
      extensionTestsPath: join(root, 'scripts/lib/host-entry.cjs'),
      extensionTestsEnv: { ...env, GRID_DP_JOB: JSON.stringify({ script, input, output }) },
    });
    return JSON.parse(readFileSync(output, 'utf8')).result;
  } finally {
    profile.remove();
  }
}
