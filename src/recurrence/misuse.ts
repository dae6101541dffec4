import { t } from '@vscode/l10n';
import type { Binding } from './scope';
import type { Of, Syntax } from './syntax';

const INDEX_COUNTS: Partial<Record<Binding['kind'], number>> = { grid: 2, list: 1, string: 1 };

/** Why a name cannot be used in this way, such as a table with too few indices. Undefined if it can. */
export function describeMisuse(
  use: Of<Syntax, 'name' | 'index' | 'call'>,
  binding: Binding,
): string | undefined {
  const name = use.name.text;
  const given = use.kind === 'name' ? 0 : use.args.length;
  const indexCount = binding.kind === 'table' ? binding.indexCount : (INDEX_COUNTS[binding.kind] ?? 0);

  if (indexCount) {
    if (use.kind !== 'index') return t('“{0}” is read with square brackets, as in {0}[…].', name);
    return given === indexCount ? undefined : t('“{0}” takes {1} indices, not {2}.', name, indexCount, given);
  }
  if (binding.kind === 'next') {
    const [index] = use.kind === 'call' && given === 1 ? use.args : [];
    return index?.kind === 'name' && binding.indexNames.includes(index.name.text)
      ? undefined
      : t('“next” takes one of the table’s indices, as in next({0}).', binding.indexNames[0] ?? 'i');
  }
  if (binding.kind === 'built-in') {
    if (use.kind !== 'call' || !given) return t('“{0}” is called with its arguments, as in {0}(…).', name);
    if (name === 'abs' && (given > 1 || use.over)) return t('“abs” takes one number.');
    if (name === 'digit' && (given > 1 || use.over)) return t('“digit” takes one character of a string.');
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
