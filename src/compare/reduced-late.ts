import { t } from '@vscode/l10n';
import type { Work } from '../work';
import type { IndexMapping } from './layouts';
import { formulaOver } from './formula';
import { Mark, type Finding, type Marks } from './marks';
import { each } from './offsets';
import { boundOf, modulusOf, withBound } from './rewrites';
import { valueOf } from '../input/user-table';

/** The marks with no entry wrong, if the program applies the modulus or the bound when it reads an entry, not when it writes one. */
export function* excuseAsReducedLate(
  { reference, heldAt }: IndexMapping,
  before: Marks,
): Work<Finding | undefined> {
  const { table, order } = reference;
  const { body } = table.rule;
  const modulus = modulusOf(body);
  if (!(modulus || boundOf(body))) return undefined;
  const unbounded = formulaOver(reference, table.get, withBound(body, null));
  const marks = before.slice();
  const fits = yield* each(order, (offset) => {
    if (marks[offset] !== Mark.Wrong && marks[offset] !== Mark.Blank) return;
    const value = valueOf(heldAt(offset)!);
    const isRight = modulus
      ? value !== null && value > 0 && Number(BigInt(value) % BigInt(modulus)) === table.get(offset)
      : value === unbounded(offset);
    if (isRight) marks[offset] = Mark.Same;
    return marks[offset] !== Mark.Wrong;
  });
  const note = modulus
    ? t('Some entries still need the remainder taken, and so may your answer.')
    : t('Some entries still need the bound applied, and so may your answer.');
  return fits ? { marks, note } : undefined;
}
