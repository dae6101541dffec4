import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { execute } from './setup.mjs';
import { findChromium, findCodeServer } from './tools.mjs';

function commandFor(profile) {
  const command = findCodeServer();
  if (!command) throw new Error('No editor was found. Install VS Code, or set GRID_DP_EDITOR to its path.');
  const [node, entry] = command;
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: profile.folder };
  // In a VS Code terminal this would make code-server hand its arguments to that editor.
  delete env.VSCODE_IPC_HOOK_CLI;
  return { node, env, args: [entry, `--config=${join(profile.folder, 'config.yaml')}`, ...profile.args] };
}

export function installOnServer(profile, vsix) {
  const { node, args, env } = commandFor(profile);
  execute(node, [...args, '--install-extension', vsix], { env, stdio: 'pipe' });
}

/** Starts code-server on a free loopback port. With no password it lets anyone on this machine in. */
export async function startServer(profile, { password, language } = {}) {
  const { node, args, env } = commandFor(profile);
  args.push('--bind-addr=127.0.0.1:0', '--disable-telemetry', '--disable-update-check');
  args.push(`--auth=${password ? 'password' : 'none'}`, ...(language ? [`--locale=${language}`] : []));
  const server = spawn(node, args, { env: { ...env, PASSWORD: password }, detached: true });
  const exited = once(server, 'exit');
  // The minus sign means its whole process group, extension hosts included.
  const kill = () => server.exitCode === null && process.kill(-server.pid, 'SIGKILL');
  process.on('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));

  const host = await new Promise((resolve, reject) => {
    let log = '';
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => {
        const listening = /listening on http:\/\/(\S+)\//.exec((log += chunk));
        if (listening) resolve(listening[1]);
      });
    }
    exited.then(() => reject(new Error(`code-server stopped:\n${log}`)), reject);
  });

  return {
    /** The address of the workspace. `paths` lists [key, path] pairs, such as extensionDevelopmentPath. */
    urlFor(paths) {
      const payload = paths.map(([key, path]) => [
        key,
        `vscode-remote://${host}${pathToFileURL(path).pathname}`,
      ]);
      return `http://${host}/?${new URLSearchParams({ folder: profile.workspace, payload: JSON.stringify(payload) })}`;
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}

/** A page in a new headless Chromium. `options` are those of Playwright's browser context. */
export async function openBrowser(options = {}) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
  const permissions = ['clipboard-read', 'clipboard-write'];
  return { browser, page: await browser.newPage({ permissions, ...options }) };
}
