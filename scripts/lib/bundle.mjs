import { build } from 'esbuild';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import peggy from 'peggy';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Turns the grammar into a parser, and the folder of .dp files into the module `built-in-problems`. */
const sources = {
  name: 'sources',
  setup(bundler) {
    bundler.onLoad({ filter: /\.peggy$/ }, ({ path }) => ({
      contents: peggy.generate(readFileSync(path, 'utf8'), { output: 'source', format: 'es' }),
    }));
    bundler.onResolve({ filter: /^built-in-problems$/ }, ({ path }) => ({ path, namespace: 'problems' }));
    bundler.onLoad({ filter: /./, namespace: 'problems' }, () => {
      const folder = join(root, 'src/problems');
      const files = readdirSync(folder).filter((name) => name.endsWith('.dp'));
      const texts = files.map((name) => [basename(name, '.dp'), readFileSync(join(folder, name), 'utf8')]);
      return { contents: JSON.stringify(Object.fromEntries(texts)), loader: 'json' };
    });
  },
};

const common = {
  absWorkingDir: root,
  bundle: true,
  target: 'es2022',
  plugins: [sources],
  logLevel: 'warning',
};

/** Writes dist/. Resolves with esbuild's results, whose metafiles name every bundled input. */
export function buildExtension({ minify = false } = {}) {
  const options = { ...common, minify, sourcemap: !minify, metafile: true, outdir: 'dist', charset: 'utf8' };
  return Promise.all([
    build({ ...options, entryPoints: ['src/extension.ts'], format: 'cjs', external: ['vscode'] }),
    existsSync(join(root, 'src/panel/main.tsx')) &&
      build({ ...options, entryPoints: { panel: 'src/panel/main.tsx' }, loader: { '.ttf': 'file' } }),
  ]);
}

/** Bundles the files of test/FOLDER that match into out/FOLDER, and resolves with the bundles' paths. */
export async function buildTests(folder, pattern = /\.test\.ts$/) {
  const names = readdirSync(join(root, 'test', folder), { recursive: true }).filter((name) =>
    pattern.test(name),
  );
  await build({
    ...common,
    entryPoints: names.map((name) => join('test', folder, name)),
    outbase: join('test', folder),
    outdir: join('out', folder),
    platform: 'node',
    sourcemap: 'inline',
    external: ['vscode', 'mocha', 'playwright-core', 'typescript', 'axe-core'],
  });
  return names.map((name) => join(root, 'out', folder, name.replace(/\.ts$/, '.js')));
}
