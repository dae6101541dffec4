// Where indices lie in a flat array.

import type { Expr } from '../../../recurrence/expression';
import { fixed, linearOf, plus, slotForm, type Linear } from '../../linear';
import { emitOperand, type Emitter } from './emit';

/** Returns the code for the offset, after tests of those bounds that are not proved. */
export function emitOffset(indices: Expr[], sizes: number[], onNone: string, emitter: Emitter): string {
  const { code, ranges, line } = emitter;
  const forms = indices.map(linearOf);
  const names = indices.map((index, axis) => {
    const form = forms[axis];
    const name = form ? `(${termsOf(form)})` : emitOperand(index, onNone, emitter).name;
    const shift = form?.constant ?? 0;
    const { low, high } = ranges.safe(index);
    if (low < 0) code.add(`if (${name} < ${-shift}) ${onNone}`);
    if (high >= sizes[axis]) code.add(`if (${name} >= ${sizes[axis] - shift}) ${onNone}`);
    return `(${name} + (${shift}))`;
  });
  const flat = forms.every((form) => form !== undefined) && flatten(forms, sizes);
  if (!flat || flat.factors.length > line.table.sizes.length || !isSmall(flat)) {
    return names.reduce((outer, name, axis) => `(Math.imul(${outer}, ${sizes[axis]}) + ${name}) | 0`, '0');
  }

  // What stays the same along the line is worked out before the loop, or is a fixed distance from `at`.
  const distance = plus(
    flat,
    flatten(
      line.table.sizes.map((_, slot) => slotForm(slot)),
      line.table.sizes,
    ),
    -1,
  );
  if (!distance.factors.length) return `(at + (${distance.constant})) | 0`;
  const pace = flat.factors[line.axis] ?? 0;
  const still = plus(flat, slotForm(line.axis), -pace);
  return `(${code.hoist(`(${termsOf(still)} + (${still.constant})) | 0`)} + Math.imul(i${line.axis}, ${pace})) | 0`;
}

function flatten(forms: Linear[], sizes: number[]): Linear {
  return forms.reduce((outer, form, axis) => plus(form, outer, sizes[axis]), fixed(0));
}

/** An index is below 2^27, so sums of such terms are exact. */
function isSmall({ constant, factors }: Linear): boolean {
  return Math.abs(constant) < 2 ** 31 && factors.every((factor) => Math.abs(factor) < 2 ** 23);
}

/** The form without its constant. */
function termsOf({ factors }: Linear): string {
  const terms = factors.flatMap((factor, slot) =>
    factor ? [factor === 1 ? `+ i${slot}` : factor === -1 ? `- i${slot}` : `+ (${factor}) * i${slot}`] : [],
  );
  return terms[0]?.startsWith('+') ? terms.join(' ').slice(2) : ['0', ...terms].join(' ');
}
