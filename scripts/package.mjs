import { join } from 'node:path';
import { installDependencies, manifest, root } from './lib/setup.mjs';

installDependencies();
const { writePackage } = await import('./lib/package.mjs');
await writePackage(join(root, `${manifest.name}-${manifest.version}.vsix`));
