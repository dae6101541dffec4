// Finds or installs the programs that the tests need.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { write } from './profile.mjs';
import { execute, findProgram } from './setup.mjs';

export const cache = process.env.GRID_DP_CACHE ?? join(homedir(), '.cache', 'grid-dp');

/** The folder of a cached conda environment that holds `proof`, or undefined if there is no conda to make it. */
function condaEnvironment(name, packages, proof) {
  const folder = join(cache, name);
  if (existsSync(join(folder, proof))) return folder;
  const conda = findProgram('micromamba', 'mamba', 'conda');
  if (!conda) return undefined;
  console.log(`Installing ${packages.join(', ')} in ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  execute(conda, ['create', '-qy', '-p', folder, '--override-channels', '-c', 'conda-forge', ...packages]);
  return folder;
}

/** Installs a Debian package where that needs no password. */
function installFromDebian(name) {
  if (!findProgram('apt-get')) return;
  const prefix = process.getuid() === 0 ? '' : 'sudo -n ';
  const install = `env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends ${name}`;
  try {
    execute(`${prefix}apt-get update -q && ${prefix}${install}`, [], { shell: true });
  } catch {
    console.warn(`Could not install ${name}.`);
  }
}

/**
 * A code-server for Node 20, from npm. Its install scripts would download programs and compile others, so they are
 * skipped, and it has no terminal. The versions of argon2 and ripgrep here carry their programs in their packages.
 */
function codeServerFromNpm() {
  const folder = join(cache, 'editor-npm');
  const home = join(folder, 'node_modules/code-server');
  const install = (prefix, ...names) =>
    execute('npm', [
      'install',
      '--prefix',
      prefix,
      '--ignore-scripts',
      '--omit=dev',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
      ...names,
    ]);
  if (!existsSync(join(folder, 'complete'))) {
    console.log(`Installing code-server in ${folder}`);
    write(join(folder, 'package.json'), JSON.stringify({ overrides: { argon2: '0.44.0' } }));
    install(folder, 'code-server@4.100.3');
    install(join(home, 'lib/vscode'), '@vscode/ripgrep@1.18.0');
    install(join(home, 'lib/vscode/extensions'));
    write(join(folder, 'complete'), '');
  }
  return [process.execPath, join(home, 'out/node/entry.js')];
}

/** The command line that starts code-server, or undefined on Windows, where it does not run. */
export function findCodeServer() {
  if (process.platform === 'win32') return undefined;
  const entry = 'share/code-server/out/node/entry.js';
  const folder = condaEnvironment('editor', ['code-server=4.114.0'], entry);
  // The package's own wrapper splits arguments and takes whichever Node is on PATH.
  return folder ? [join(folder, 'bin/node'), join(folder, entry)] : codeServerFromNpm();
}

export function findChromium() {
  const find = () =>
    process.env.GRID_DP_CHROMIUM ??
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge') ??
    ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'].find(existsSync);
  if (!find()) installFromDebian('chromium');
  if (!find()) throw new Error('Install Chromium or Chrome, or set GRID_DP_CHROMIUM to its path.');
  return find();
}

/** Whether this compiler builds a program with LLVM's library, as on macOS. */
function hasLibcxx(compiler) {
  const options = { input: '#include <vector>\n', stdio: ['pipe', 'ignore', 'ignore'] };
  return spawnSync(compiler, ['-stdlib=libc++', '-M', '-x', 'c++', '-'], options).status === 0;
}

/** Puts Python, g++, a JDK, and clang++ with libc++ on PATH where it can. Returns the names of those it could not. */
export function installCompilers() {
  const compilers = [
    { name: 'python3', debian: 'python3', conda: 'python' },
    { name: 'g++', debian: 'g++', conda: 'gxx' },
    { name: 'javac', debian: 'default-jdk-headless', conda: 'openjdk' },
    { name: 'clang++', debian: 'clang libc++-dev libc++abi-dev', works: hasLibcxx },
  ];
  const isMissing = ({ name, works = () => true }) => !(findProgram(name) && works(findProgram(name)));
  const fromDebian = compilers.filter(isMissing).map(({ debian }) => debian);
  if (fromDebian.length) installFromDebian(fromDebian.join(' '));
  for (const { name, conda } of process.platform === 'linux' ? compilers.filter(isMissing) : []) {
    const folder = conda && condaEnvironment(conda, [conda], `bin/${name}`);
    if (folder) process.env.PATH += delimiter + join(folder, 'bin');
  }
  return compilers.filter(isMissing).map(({ name }) => name);
}

/** The paths of Python with debugpy and NumPy, of a gdb that speaks DAP, and of g++, or undefined. */
export function findDebuggers() {
  if (process.platform !== 'linux') return undefined;
  const folder = condaEnvironment('debuggers', ['debugpy', 'numpy', 'gdb'], 'bin/gdb');
  if (folder && !findProgram('g++')) installFromDebian('g++');
  const compiler = findProgram('g++');
  return folder && compiler && { python: join(folder, 'bin/python'), gdb: join(folder, 'bin/gdb'), compiler };
}
