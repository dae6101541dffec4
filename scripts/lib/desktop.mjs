import { downloadAndUnzipVSCode, resolveCliArgsFromVSCodeExecutablePath } from '@vscode/test-electron';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { execute } from './setup.mjs';
import { cache } from './tools.mjs';

const INSTALLED = [
  '/usr/share/code/code',
  '/snap/code/current/usr/share/code/code',
  '/opt/visual-studio-code/code',
  '/Applications/Visual Studio Code.app/Contents/MacOS/Code',
  '/Applications/Visual Studio Code.app/Contents/MacOS/Electron',
  `${process.env.LOCALAPPDATA}\\Programs\\Microsoft VS Code\\Code.exe`,
  `${process.env.ProgramFiles}\\Microsoft VS Code\\Code.exe`,
];

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The path of desktop VS Code, installed or downloaded, or undefined if it cannot be had or shown. */
export async function findDesktop() {
  if (!hasDisplay || process.env.GRID_DP_EDITOR === 'code-server') return undefined;
  const installed = process.env.GRID_DP_EDITOR ?? INSTALLED.find(existsSync);
  if (installed) return installed;
  const cachePath = join(cache, 'desktop');
  mkdirSync(cachePath, { recursive: true });
  return downloadAndUnzipVSCode({ cachePath, timeout: 4000 }).catch(() => undefined);
}

export function installOnDesktop(desktop, profile, vsix) {
  const [cli] = resolveCliArgsFromVSCodeExecutablePath(desktop);
  const args = [cli, ...profile.args, '--install-extension', vsix];
  // On Windows the command line tool is a batch file, which only a shell can start.
  execute(args.map((arg) => `"${arg}"`).join(' '), [], { shell: true });
}
