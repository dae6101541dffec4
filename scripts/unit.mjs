// Runs the unit tests, or only the files whose path holds the first argument.
import Mocha from 'mocha';
import { buildTests } from './lib/bundle.mjs';

process.setSourceMapsEnabled(true);
const mocha = new Mocha({ timeout: 120_000, failZero: true });
for (const file of await buildTests('unit', new RegExp(`${process.argv[2] ?? ''}.*\\.test\\.ts$`)))
  mocha.addFile(file);
mocha.run((failures) => (process.exitCode = failures ? 1 : 0));
