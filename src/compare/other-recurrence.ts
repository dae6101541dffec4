// Right programs whose tables differ from the reference in a regular way.

import { t } from '@vscode/l10n';
import { valueOf } from '../input/user-table';
import type { Work } from '../work';
import { formulaOver } from './formula';
import { Mark, rawReaderOf, withMark, type Marks } from './marks';
import { each, find } from './offsets';
import type { Overlay } from './overlay';
import { boundOf, modulusOf, withBound, withModulus } from './rewrites';

export interface ValueTransform {
  /** What the user's table holds for the entry. */
  valueAt(offset: number): unknown;
  /** What is left to do for the answer, as a sentence. */
  note: string;
}

/** The form in which the table holds all the right values, if there is one. */
export function* transformOf(overlay: Overlay, marks: Marks): Work<ValueTransform | undefined> {
  const { entries, heldAt, live } = overlay;
  const wrong = yield* withMark(overlay, marks, Mark.Wrong);
  const isJudged = (offset: number): boolean => marks[offset] === Mark.Same || marks[offset] === Mark.Wrong;
  for (const { valueAt, note, isShownBy } of transformsOf(overlay)) {
    const fits = (offset: number): boolean =>
      !isJudged(offset) || heldAt(offset) === valueAt(offset) || (live && heldAt(offset) === 0);
    if (!(yield* each(wrong, fits)) || !(yield* each(entries, fits))) continue;
    if ((yield* find(entries, (offset) => isJudged(offset) && isShownBy(offset))) !== undefined)
      return { valueAt, note };
  }
  return undefined;
}

/** Each comes with a test for an entry that a slip would hardly have given. */
function transformsOf(overlay: Overlay): (ValueTransform & { isShownBy(offset: number): boolean })[] {
  const { reference, heldAt, user } = overlay;
  const { table, readsOf, termsOf } = reference;
  const { goal, rule, walkers } = table;
  const rightAt = (offset: number): number => Number(table.get(offset));
  const isShownBy = (offset: number): boolean =>
    termsOf(offset) > 1 && heldAt(offset) !== 0 && heldAt(offset) !== table.get(offset);
  const transforms = [
    {
      valueAt: (offset: number): unknown => 0 - rightAt(offset),
      note: t('Each entry is negated, so the answer must be too.'),
      isShownBy,
    },
    { valueAt: (offset: number) => rightAt(offset) ** 2, note: t('Each entry is squared.'), isShownBy },
  ];
  if (walkers.length === 1 && goal !== 'count') {
    const best = (offset: number): unknown => {
      const reads = readsOf(offset).filter((read) => table.get(read) !== null);
      if (!reads.length) return heldAt(offset) === 1 ? 1 : 0;
      return reads.map(rightAt).reduce((a, b) => (goal === 'min' ? Math.min(a, b) : Math.max(a, b)));
    };
    transforms.push({
      valueAt: best,
      note: t('Each entry leaves out its own cell, so the answer must take that in.'),
      isShownBy,
    });
  }
  const offGrid = user.sizes.map((size, axis) => (axis === user.sizes.length - 1 ? size - 1 : 0));
  if (walkers.length > 1 && user.get(offGrid) === 0) {
    const note = t('Each entry is 1 more, so that 0 means unreachable. The answer must be 1 less.');
    transforms.push({ valueAt: (offset) => rightAt(offset) + 1, note, isShownBy: () => true });
  }

  // The modulus or the bound may be applied when an entry is read. Then some entry shows that it was.
  const modulus = modulusOf(rule.body);
  if (modulus || boundOf(rule.body)) {
    const body = modulus ? withModulus(rule.body) : withBound(rule.body, null);
    const [late, never] = [table.get, rawReaderOf(overlay)].map((read) => formulaOver(reference, read, body));
    const always = formulaOver(reference, rawReaderOf(overlay));
    const isLast = (offset: number): boolean => offset === overlay.entries.at(-1);
    transforms.push({
      valueAt: (offset) =>
        isLast(offset) && heldAt(offset) === table.get(offset) ? heldAt(offset) : late(offset),
      note: modulus
        ? t('Some entries still need the remainder taken, and so may your answer.')
        : t('Some entries still need the bound applied, and so may your answer.'),
      isShownBy: (offset) =>
        !isLast(offset) &&
        ![never(offset), modulus ? null : always(offset)].includes(valueOf(heldAt(offset))),
    });
  }
  return transforms;
}
