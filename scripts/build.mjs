import { installDependencies } from './lib/setup.mjs';

installDependencies();
const { buildExtension } = await import('./lib/bundle.mjs');
await buildExtension();
