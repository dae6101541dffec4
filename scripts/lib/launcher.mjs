// Stands in for the desktop binary when @vscode/test-electron runs: the same arguments, output and status.
import { dirname } from 'node:path';
import { openBrowser, startServer } from './code-server.mjs';

const [workspace, ...args] = process.argv.slice(2);
const pairs = args.map((arg) => /^--(extension\w+Path)=(.*)/.exec(arg)?.slice(1)).filter(Boolean);
const profileArgs = args.filter((arg) => /^--(user-data|extensions)-dir=/.test(arg));

const server = await startServer({ folder: dirname(workspace), workspace, args: profileArgs });
const { browser, page } = await openBrowser({ viewport: { width: 1400, height: 900 } });
// The workbench's own chatter, and its complaints about the parts that npm's code-server lacks.
const NOISE =
  /^(Resolv\w+ connection|Creating a socket|Ignoring fetching|Updating additional|\[(Service|reconnection))|native-watchdog|bindings file|\[File Watcher/;
const status = await new Promise((resolve, reject) => {
  page.on('crash', () => reject(new Error('The browser crashed.')));
  Promise.all([
    page.exposeFunction(
      'codeAutomationLog',
      (_level, parts) => NOISE.test(parts.join(' ')) || console.log(...parts),
    ),
    page.exposeFunction('codeAutomationExit', resolve),
  ])
    .then(() => page.goto(server.urlFor(pairs)))
    .catch(reject);
});
await browser.close();
await server.stop();
process.exit(status);
