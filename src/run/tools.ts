// Finds and runs the user's compilers and interpreters.
import { t } from '@vscode/l10n';
import { constants } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import type { BuildFailure } from '../check/runner';
import { BUILD_SECONDS } from './caps';
import { WINDOWS, type Command, type Scratch } from './scratch';

const KEPT_CHARACTERS = 1 << 13;

export interface Tool {
  title: string;
  /** The names of its executable, the preferred one first. */
  names: string[];
  setting: string;
  /** A sentence on how to get it. */
  advice: string;
}

async function isProgram(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    // The programs of the Microsoft Store are links that `stat` cannot follow.
    return WINDOWS || (await stat(path)).isFile();
  } catch {
    return false;
  }
}

/** The first of these that exists. A name is looked for in the absolute folders of PATH, never in a workspace. */
export async function findProgram(...names: string[]): Promise<string | undefined> {
  const folders = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => folder.replaceAll('"', ''))
    .filter(isAbsolute);
  for (const name of names) {
    const file = WINDOWS && !/\.exe$/i.test(name) ? `${name}.exe` : name;
    for (const path of isAbsolute(file) ? [file] : folders.map((folder) => join(folder, file)))
      if (await isProgram(path)) return path;
  }
  return undefined;
}

/** The tool's path. `chosen` is the user's setting: empty, a name, the executable, or its folder or the one above. */
export async function findTool(tool: Tool, chosen: string): Promise<string | BuildFailure> {
  // Windows copies a path with quotes around it.
  const path = chosen
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/^~(?=[/\\])/, homedir);
  const inside = tool.names.flatMap((name) => [join(path, name), join(path, 'bin', name)]).filter(isAbsolute);
  const found = await findProgram(...(path ? [...inside, path] : tool.names));
  if (found) return found;
  const message = path
    ? t('The setting {0} names {1}, where there is no {2}.', tool.setting, path, tool.title)
    : `${t('{0} was not found.', tool.title)} ${howToGet(tool)}`;
  return { message, line: undefined };
}

export function howToGet({ advice, setting }: Tool): string {
  return `${advice} ${t('Then restart the editor, or put its path in the setting {0}.', setting)}`;
}

/** The one for this system. */
export function bySystem<T>(choices: { windows: T; mac: T; linux: T }): T {
  return WINDOWS ? choices.windows : process.platform === 'darwin' ? choices.mac : choices.linux;
}

export interface ToolResult {
  ok: boolean;
  /** The start of all that it printed. */
  output: string;
}

export async function runTool(scratch: Scratch, command: Command): Promise<ToolResult> {
  const child = scratch.start(command);
  let output = '';
  child.process.stdin.end();
  for (const pipe of [child.process.stdout, child.process.stderr])
    pipe.setEncoding('utf8').on('data', (text: string) => {
      if (output.length < KEPT_CHARACTERS) output += text;
    });
  const timer = setTimeout(() => {
    output = t('The build took more than {0} seconds.', BUILD_SECONDS);
    child.kill();
  }, BUILD_SECONDS * 1000);
  const status = await child.ended;
  clearTimeout(timer);
  scratch.throwIfDisposed();
  if (status !== 0) output ||= t('The process ended with {0}.', status);
  return { ok: status === 0, output: output.replaceAll('\r\n', '\n').slice(0, KEPT_CHARACTERS).trim() };
}
