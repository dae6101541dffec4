// Prints the tables of docs/speed.md, measured in a real editor. Arguments name the sections to run.
import { cpus } from 'node:os';
import { installDependencies, root } from './lib/setup.mjs';

installDependencies();
const { buildExtension, buildScript } = await import('./lib/bundle.mjs');
const { runInExtensionHost } = await import('./lib/extension-host.mjs');
const { measurePanel } = await import('../test/bench/panel.mjs');

const HOST_SECTIONS = [
  'core',
  'grids',
  'sequences',
  'catalogue',
  'tiny',
  'hover',
  'open',
  'load',
  'growth',
  'compare',
  'runner',
];
const wanted = (name) => process.argv.length < 3 || process.argv.includes(name, 2);
const print = (name, lines) => console.log(`\n### ${name}\n\n${lines.join('\n')}`);
const seed = Number(process.env.GRID_DP_SEED ?? Date.now() % 1_000_000);

await buildExtension({ minify: !process.env.GRID_DP_PROFILE });
const script = await buildScript('test/bench/host.ts');
console.log(`${cpus().length} × ${cpus()[0].model}, seed ${seed}`);
// Each section has an editor of its own, so that none gains from another's warm code or suffers its garbage.
for (const section of HOST_SECTIONS.filter(wanted)) {
  print(section, await runInExtensionHost(script, { section, seed, root }));
}
if (wanted('panel')) print('panel', await measurePanel(seed));
