// Prints the tables of docs/speed.md, measured in a real editor. Arguments name the sections to run.
import { cpus } from 'node:os';
import { installDependencies, root } from './lib/setup.mjs';

installDependencies();
const { buildExtension, buildScript } = await import('./lib/bundle.mjs');
const { runInExtensionHost } = await import('./lib/extension-host.mjs');
const { measurePanel } = await import('../test/bench/panel.mjs');

/** Each group has an editor of its own, so that none gains from another's warm code or suffers its garbage. */
const GROUPS = [
  ['core'],
  ['grids', 'sequences', 'catalogue', 'tiny'],
  ['hover'],
  ['open', 'compare'],
  ['load', 'growth'],
  ['runner', 'check', 'trace'],
];
const wanted = (name) => process.argv.length < 3 || process.argv.includes(name, 2);
const print = (name, lines) => console.log(`\n### ${name}\n\n${lines.join('\n')}`);
const seed = Number(process.env.GRID_DP_SEED ?? Date.now() % 1_000_000);

const known = [...GROUPS.flat(), 'panel'];
if (process.argv.slice(2).some((name) => !known.includes(name))) {
  console.error(`The sections are ${known.join(', ')}.`);
  process.exit(1);
}

await buildExtension({ minify: !process.env.GRID_DP_PROFILE });
const script = await buildScript('test/bench/host.ts');
console.log(`${cpus().length} × ${cpus()[0].model}, seed ${seed}`);
for (const sections of GROUPS.map((group) => group.filter(wanted)).filter(({ length }) => length)) {
  const tables = await runInExtensionHost(script, { sections, seed, root });
  for (const name of sections) print(name, tables[name]);
}
if (wanted('panel')) print('panel', await measurePanel(seed));
