import { build } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import peggy from 'peggy';
import { root } from './setup.mjs';

/** Makes the modules that src/modules.d.ts declares. */
const sources = {
  name: 'sources',
  setup(bundler) {
    bundler.onLoad({ filter: /\.peggy$/ }, ({ path }) => ({
      contents: peggy.generate(readFileSync(path, 'utf8'), { output: 'source', format: 'es' }),
    }));
    bundler.onLoad({ filter: /./ }, ({ path, suffix }) =>
      suffix === '?text' ? { contents: readFileSync(path), loader: 'text' } : undefined,
    );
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
  loader: { '.ttf': 'file', '.wasm': 'file' },
  logLevel: 'warning',
};

/** The desktop's entry only joins two other bundles: the web's, and dist/run.js, which it loads on first use. */
const otherBundles = {
  name: 'other-bundles',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/extension$/ }, () => ({ path: './extension.js', external: true }));
    bundler.onResolve({ filter: /^\.\/run\/main$/ }, () => ({ path: './run.js', external: true }));
  },
};

/** Writes dist/. Resolves with esbuild's results, whose metafiles name every bundled input. */
export function buildExtension({ minify = false } = {}) {
  const options = { ...common, minify, sourcemap: !minify, metafile: true, outdir: 'dist', charset: 'utf8' };
  return Promise.all([
    build({ ...options, entryPoints: ['src/extension.ts'], format: 'cjs', external: ['vscode'] }),
    build({
      ...options,
      entryPoints: ['src/desktop.ts'],
      format: 'cjs',
      external: ['vscode'],
      plugins: [otherBundles],
      // The extension host loads modules with `require`.
      supported: { 'dynamic-import': false },
    }),
    build({ ...options, entryPoints: { run: 'src/run/main.ts' }, platform: 'node' }),
    build({ ...options, entryPoints: { panel: 'src/panel/main.tsx' } }),
  ]);
}

/** Leaves the project's .mjs modules where they are, since they find the project from their own address. */
const scriptsInPlace = {
  name: 'scripts-in-place',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.mjs$/ }, ({ path, resolveDir }) =>
      resolveDir.includes('node_modules') ? undefined : { path: resolve(resolveDir, path), external: true },
    );
  },
};

/** Bundles TypeScript files under test/ into out/, for Node or the extension host. Resolves with their paths. */
async function buildForNode(entryPoints) {
  await build({
    ...common,
    entryPoints,
    outbase: 'test',
    outdir: 'out',
    platform: 'node',
    sourcemap: 'inline',
    plugins: [sources, scriptsInPlace],
    external: ['vscode', 'mocha', 'playwright-core', 'typescript', 'axe-core', '@resvg/resvg-js'],
  });
  return entryPoints.map((path) => join(root, 'out', path.replace(/^test|\.ts$/g, '') + '.js'));
}

/** Bundles one script, such as `test/bench/main.ts`, and resolves with the bundle's path. */
export async function buildScript(path) {
  return (await buildForNode([path]))[0];
}

/** Bundles the files of test/FOLDER that match, and resolves with the bundles' paths. */
export function buildTests(folder, pattern) {
  const names = readdirSync(join(root, 'test', folder), { recursive: true });
  return buildForNode(names.filter((name) => pattern.test(name)).map((name) => join('test', folder, name)));
}
