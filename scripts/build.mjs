import { buildExtension } from './lib/bundle.mjs';

await buildExtension();
