// This module imports only Node, so a script can load it in a fresh clone and import the rest afterwards.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Runs a program, by default with its output shown, and throws if it fails. */
export function execute(program, args, options = {}) {
  const { status, error, stderr } = spawnSync(program, args, { stdio: 'inherit', cwd: root, ...options });
  if (status !== 0)
    throw new Error(`${[program, ...args].join(' ')} failed.\n${stderr ?? ''}`, { cause: error });
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(existsSync);
}

/** Installs node_modules if any dependency is missing. */
export function installDependencies() {
  const names = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  if (names.every((name) => existsSync(join(root, 'node_modules', name)))) return;
  // On Windows npm is a batch file, which only a shell can start.
  execute('npm ci --include=dev --no-audit --no-fund', [], { shell: true });
}
