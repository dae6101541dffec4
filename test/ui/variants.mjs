import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { write } from '../../scripts/lib/profile.mjs';
import { manifest, root } from '../../scripts/lib/setup.mjs';

/** A copy of the extension with no `main` entry, which only the web worker host can run. */
export function webOnlyCopy(folder) {
  const shipped = /^(dist|l10n|media|syntaxes|package\.nls.*)$/;
  for (const name of readdirSync(root).filter((name) => shipped.test(name))) {
    cpSync(join(root, name), join(folder, name), { recursive: true });
  }
  write(join(folder, 'package.json'), JSON.stringify({ ...manifest, main: undefined }));
  return folder;
}

/** VS Code accepts a display language only with a language pack, so this registers an empty one. */
export function addLanguagePack(profile, language) {
  const translations = join(profile.folder, 'main.i18n.json');
  write(translations, JSON.stringify({ contents: {} }));
  const pack = {
    hash: 'empty',
    label: language,
    extensions: [{ extensionIdentifier: { id: 'test.language-pack' }, version: '1.0.0' }],
    translations: { vscode: translations },
  };
  write(join(profile.userData, 'languagepacks.json'), JSON.stringify({ [language]: pack }));
}
