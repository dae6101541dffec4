// The entry of dist/run.js, which the desktop loads on first use.
import { config, type l10nJsonFormat } from '@vscode/l10n';
import type { Desktop } from '../check/runner';
import { builder } from './build';
import { tracer } from './trace/tracer';

/** This bundle has its own copy of the translation library, so it is handed the texts. */
export function start(translations: l10nJsonFormat): Desktop {
  config({ contents: translations });
  return { builder, tracer };
}
