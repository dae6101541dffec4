// Measures each ratio of docs/speed.md in a real editor. An argument keeps the sections whose name holds it.
import { cpus } from 'node:os';
import { installDependencies, root } from './lib/setup.mjs';

installDependencies();
const { buildExtension, buildScript } = await import('./lib/bundle.mjs');
const { runInExtensionHost } = await import('./lib/extension-host.mjs');
const { measurePanel } = await import('../test/bench/panel.mjs');

const HOST_SECTIONS = ['solve', 'catalogue', 'hover', 'open', 'load', 'growth', 'compare'];
const wanted = (name) => name.includes(process.argv[2] ?? '');
const seed = Number(process.env.GRID_DP_SEED ?? Date.now() % 1_000_000);

await buildExtension({ minify: !process.env.GRID_DP_PROFILE });
const script = await buildScript('test/bench/host.ts');
console.log(`${cpus().length} × ${cpus()[0].model}, seed ${seed}`);
// Each section has an editor of its own, so that none gains from another's warm code or suffers its garbage.
for (const section of HOST_SECTIONS.filter(wanted)) {
  console.log((await runInExtensionHost(script, { section, seed, root })).join('\n'));
}
if (wanted('panel')) console.log((await measurePanel(seed)).join('\n'));
