import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';

/** No welcome page, chat, tips or network use. */
const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.colorTheme': 'Default Dark Modern',
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'extensions.ignoreRecommendations': true,
  'extensions.autoCheckUpdates': false,
  'git.enabled': false,
  'security.workspace.trust.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'typescript.disableAutomaticTypeAcquisition': true,
  'update.mode': 'none',
};

/** A throwaway editor profile. Its workspace holds `files`, { name: text }, and `extensions` are folders to install. */
export function createProfile({ files = {}, settings = {}, extensions = [] } = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'grid-dp-')));
  const [workspace, userData, installed] = ['grids', 'data', 'extensions'].map((name) => join(folder, name));
  mkdirSync(workspace);
  for (const [name, text] of Object.entries(files)) write(join(workspace, name), text);
  for (const path of extensions) cpSync(path, join(installed, basename(path)), { recursive: true });
  write(join(userData, 'User/settings.json'), JSON.stringify({ ...QUIET, ...settings }));
  return {
    folder,
    workspace,
    userData,
    args: [`--user-data-dir=${userData}`, `--extensions-dir=${installed}`],
    remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
}

export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
