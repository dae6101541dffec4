// Opens a real editor with the extension, on a copy of the examples and with its walkthrough.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, installDependencies, root } from './lib/setup.mjs';

installDependencies();
const { buildExtension } = await import('./lib/bundle.mjs');
const { startServer } = await import('./lib/code-server.mjs');
const { findDesktop, hasDisplay } = await import('./lib/desktop.mjs');
const { createProfile } = await import('./lib/profile.mjs');

await buildExtension();
const desktop = await findDesktop();
const profile = createProfile({ extensions: [join(root, 'scripts/welcome')] });
cpSync(join(root, 'media/examples'), profile.workspace, { recursive: true });
console.log(`The workspace is ${profile.workspace}, a copy of the examples.`);

if (desktop) {
  // Set in a VS Code terminal, this would start the editor as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  const args = [...profile.args, `--extensionDevelopmentPath=${root}`, profile.workspace];
  // A downloaded copy on Linux cannot set up Chromium's sandbox.
  if (process.platform === 'linux') args.push('--no-sandbox');
  await once(spawn(desktop, args, { stdio: 'ignore' }), 'exit');
} else {
  const password = randomBytes(9).toString('base64url');
  const server = await startServer(profile, { password });
  const url = server.urlFor([['extensionDevelopmentPath', root]]);
  console.log(`\nOpen ${url}\nPassword: ${password}\n\nPress Ctrl+C to stop.`);
  const opener = hasDisplay && findProgram('xdg-open', 'open', 'chromium');
  if (opener) spawn(opener, [url], { stdio: 'ignore' });
}
