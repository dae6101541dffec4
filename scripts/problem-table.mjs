// Rewrites the table in docs/problems.md from the files in src/problems.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format } from 'prettier';
import { buildScript } from './lib/bundle.mjs';
import { root } from './lib/setup.mjs';

const { problemTable } = (await import(pathToFileURL(await buildScript('test/unit/problems/table.ts'))))
  .default;
const page = join(root, 'docs/problems.md');
const text = readFileSync(page, 'utf8').replace(/^(\|.*\n)+/m, () => `${problemTable()}\n`);
writeFileSync(page, await format(text, { parser: 'markdown' }));
