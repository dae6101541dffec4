import { t } from '@vscode/l10n';
import type { Binding } from './scope';
import type { Of, Syntax } from './syntax';

/** Why a name cannot be used in this way, such as a table with too few indices. Undefined if it can. */
export function describeMisuse(
  use: Of<Syntax, 'name' | 'index' | 'call'>,
  binding: Binding,
): string | undefined {
  const name = use.name.text;
  const given = use.kind === 'name' ? 0 : use.args.length;
  const indexCount = binding.kind === 'grid' ? 2 : binding.kind === 'table' ? binding.indexCount : 0;

  if (indexCount) {
    if (use.kind !== 'index') return t('“{0}” is read with square brackets, as in {0}[…].', name);
    return given === indexCount ? undefined : t('“{0}” takes {1} indices, not {2}.', name, indexCount, given);
  }
  if (binding.kind === 'built-in') {
    if (use.kind !== 'call' || !given) return t('“{0}” is called with its arguments, as in {0}(…).', name);
    if (name === 'abs' && (given > 1 || use.over)) return t('“abs” takes one number.');
    return use.over && given > 1 ? t('Only one expression may stand before “for”.') : undefined;
  }
  if (binding.kind === 'function' && (binding.params.length || use.kind === 'call')) {
    if (use.kind !== 'call') return t('“{0}” is called with its arguments, as in {0}(…).', name);
    if (use.over) return t('Only min, max, sum, gcd and xor take “for”.');
    const count = binding.params.length;
    return given === count ? undefined : t('“{0}” takes {1} arguments, not {2}.', name, count, given);
  }
  return use.kind === 'name' ? undefined : t('“{0}” is a single value, so it takes no brackets.', name);
}
