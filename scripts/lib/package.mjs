import { createVSIX } from '@vscode/vsce';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildExtension } from './bundle.mjs';
import { packagedReadme } from './readme.mjs';
import { root } from './setup.mjs';

const SIZE_LIMIT = 1_500_000;
const README = 'dist/README.md';

/** The licence of every package of which some code or font reached the bundles. */
function noticesFor(builds) {
  const inputs = builds
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  const folders = inputs.map(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]).filter(Boolean);
  const notices = [...new Set(folders)].sort().map((path) => {
    const read = (file) => readFileSync(join(root, path, file), 'utf8').trim();
    const { name, version, license, author } = JSON.parse(read('package.json'));
    const texts = readdirSync(join(root, path))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map(read);
    const body = texts.join('\n\n') || `By ${author.name ?? author}. The package ships no licence text.`;
    return `${name} ${version} (${license})\n\n${body}\n`;
  });
  return ['Grid DP includes the following software.\n', ...notices].join(`\n${'-'.repeat(80)}\n`);
}

/** Builds the minified extension and packs it into a .vsix at this path. */
export async function writePackage(packagePath) {
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  const builds = (await buildExtension({ minify: true })).filter(Boolean);
  writeFileSync(join(root, 'dist/ThirdPartyNotices.txt'), noticesFor(builds));
  writeFileSync(join(root, README), packagedReadme(readFileSync(join(root, 'README.md'), 'utf8')));
  await createVSIX({
    cwd: root,
    packagePath,
    dependencies: false,
    readmePath: README,
    // With no repository, vsce refuses a relative link in the README or the changelog.
    allowMissingRepository: true,
    skipLicense: true,
  });
  const { size } = statSync(packagePath);
  if (size >= SIZE_LIMIT) throw new Error(`The package has ${size} bytes, and the limit is ${SIZE_LIMIT}.`);
}
