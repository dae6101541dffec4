import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { installOnServer, openBrowser, startServer } from '../../scripts/lib/code-server.mjs';
import { findDesktop, installOnDesktop } from '../../scripts/lib/desktop.mjs';
import { createProfile } from '../../scripts/lib/profile.mjs';
import { root } from '../../scripts/lib/setup.mjs';
import { findCodeServer } from '../../scripts/lib/tools.mjs';
import { addLanguagePack, webOnlyCopy } from './variants.mjs';
import { Workbench } from './workbench.mjs';

const RESTRICTED = {
  'security.workspace.trust.enabled': true,
  'security.workspace.trust.startupPrompt': 'never',
};

/**
 * Starts a real editor in a clean profile, with the extension as dist/ has it. Call `close()` on the result.
 *
 * @param {object} options
 * @param {Record<string, string>} [options.files] The workspace's files, by name.
 * @param {object} [options.settings] User settings.
 * @param {string} [options.vsix] A package to install in place of dist/.
 * @param {string[]} [options.extensions] The folders of more extensions.
 * @param {string} [options.language] A display language, such as 'ko'. VS Code's own labels stay English.
 * @param {boolean} [options.restricted] Leaves the workspace untrusted. VS Code exempts dist/, so give `vsix`.
 * @param {boolean} [options.webWorker] Runs dist/ in the web worker host, as vscode.dev does.
 * @param {{ width: number, height: number }} [options.viewport]
 * @param {number} [options.scale] Device pixels to a CSS pixel.
 */
export async function startEditor(options = {}) {
  const { files, settings, vsix, extensions, language, restricted, webWorker } = options;
  const { viewport = { width: 1400, height: 860 }, scale = 1 } = options;
  const profile = createProfile({
    files,
    extensions,
    settings: { ...(restricted && RESTRICTED), ...settings },
  });
  const folders = vsix ? [] : [webWorker ? webOnlyCopy(join(profile.folder, 'web')) : root];
  if (language) addLanguagePack(profile, language);
  const launch = { profile, vsix, language, viewport, scale, folders };

  const desktop = !findCodeServer() && (await findDesktop());
  const { page, stop } = await (desktop ? launchDesktop(desktop, launch) : launchInBrowser(launch));
  const workbench = new Workbench(page, profile, stop);
  await workbench.ready().catch(async (error) => {
    await workbench.close();
    throw error;
  });
  return workbench;
}

async function launchInBrowser({ profile, vsix, language, viewport, scale, folders }) {
  if (vsix) installOnServer(profile, vsix);
  const server = await startServer(profile, { language });
  const { browser, page } = await openBrowser({ viewport, deviceScaleFactor: scale, locale: language });
  await page.goto(server.urlFor(folders.map((folder) => ['extensionDevelopmentPath', folder])));
  return { page, stop: () => browser.close().then(server.stop) };
}

async function launchDesktop(executablePath, { profile, vsix, language, viewport, scale, folders }) {
  if (vsix) installOnDesktop(executablePath, profile, vsix);
  const args = [
    ...profile.args,
    ...folders.map((folder) => `--extensionDevelopmentPath=${folder}`),
    `--locale=${language ?? 'en'}`,
    `--force-device-scale-factor=${scale}`,
    '--no-sandbox',
    profile.workspace,
  ];
  const app = await _electron.launch({ executablePath, args });
  const page = await app.firstWindow();
  await page.setViewportSize(viewport);
  return { page, stop: () => app.close() };
}
