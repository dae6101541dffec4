// The entry for desktop and remote hosts, where a user's program can be run.
import { l10n, type ExtensionContext } from 'vscode';
import type { Api } from './editor/api';
import { activate as activateWith } from './extension';

export function activate(context: ExtensionContext): Api {
  return activateWith(context, async () => (await import('./run/main')).start(l10n.bundle ?? {}));
}
