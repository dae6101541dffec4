// Hints at slips in a recurrence, from what its tables came to.

import { t } from '@vscode/l10n';
import { ARITHMETIC, valueArgs, type Expr } from '../../recurrence/expression';
import type { Work } from '../../work';
import type { Solution, Table } from '../solution';

const ENTRIES_BETWEEN_PAUSES = 100_000;

/** Translated sentences to show beside the answer. */
export function* notesOn({ tables }: Solution): Work<string[]> {
  for (const table of tables) {
    if (!table.length || hasBaseCase(table.rule.body, table.rule.group) || !(yield* isAllNone(table)))
      continue;
    return [
      t(
        'Every entry of “{0}” is none. A read outside a table is none, and so is arithmetic on it. Give a base case with “if” or “?? 0”, and add with sum(a, b), which skips none.',
        table.name,
      ),
    ];
  }
  return [];
}

/** Whether the expression can have a value while every entry of the group is `none`, by more than the luck of a test. */
function hasBaseCase(expr: Expr, group: number[]): boolean {
  if (expr.kind === 'read') return !group.includes(expr.table);
  if (expr.kind === 'constant') return expr.value !== null;
  const args = valueArgs(expr);
  const needsAll = !args.length || (expr.kind === 'binary' && ARITHMETIC.some((op) => op === expr.op));
  return args[needsAll ? 'every' : 'some']((arg) => hasBaseCase(arg, group));
}

function* isAllNone({ length, get }: Table): Work<boolean> {
  for (let offset = 0; offset < length; offset++) {
    if (get(offset) !== null) return false;
    if (offset % ENTRIES_BETWEEN_PAUSES === 0) yield;
  }
  return true;
}
