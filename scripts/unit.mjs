// Runs the unit tests, or only the files and tests whose names match the arguments.
import { runSuites } from './lib/suites.mjs';

await runSuites(['unit'], ...process.argv.slice(2));
