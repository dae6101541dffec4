// npm test [-- SUITE [FILE [TITLE]]]: every suite, or one, or its files and tests whose names match.
import { installDependencies } from './lib/setup.mjs';

installDependencies();
const { runSuites } = await import('./lib/suites.mjs');
const [suite, file, title] = process.argv.slice(2);
await runSuites(suite ? [suite] : ['unit', 'editor', 'ui'], file, title);
