// Where indices lie in a flat array.

import type { Expr } from '../../recurrence/expression';
import { fixed, linearOf, plus, slotForm, type Linear } from '../linear';
import type { Emitter, Size } from './emitter';

/** Returns the code for the offset and for each index, after tests of those bounds that are not proved. */
export function emitOffset(
  exprs: Expr[],
  sizes: Size[],
  onNone: string,
  emitter: Emitter,
): { offset: string; indices: string[] } {
  const { code, ranges, line } = emitter;
  const forms = exprs.map(linearOf).map((form) => (form && ranges.isExact(form) ? form : undefined));
  const indices = exprs.map((index, axis) => {
    const [form, size] = [forms[axis], sizes[axis]];
    const name = form ? `(${termsOf(form)})` : emitter.operand(index, onNone).name;
    const shift = form?.constant ?? 0;
    const { low, high } = ranges.safe(index);
    if (low < 0) code.add(`if (${name} < ${-shift}) ${onNone}`);
    if (typeof size === 'string' || high >= size) code.add(`if (${name} >= ${size} - (${shift})) ${onNone}`);
    return `((${name} + (${shift})) | 0)`;
  });
  const flat =
    forms.every((form) => form !== undefined) &&
    sizes.every((size) => typeof size === 'number') &&
    flatten(forms, sizes);
  if (!line || !flat || flat.factors.length > line.table.sizes.length || !isSmall(flat)) {
    const nest = (outer: string, name: string, axis: number): string =>
      axis ? `(Math.imul(${outer}, ${sizes[axis]}) + ${name}) | 0` : name;
    return { indices, offset: indices.reduce(nest, '0') };
  }

  // What stays the same along the line is worked out before the loop, or is a fixed distance from `at`.
  const distance = plus(flat, { constant: 0, factors: line.table.strides }, -1);
  if (!distance.factors.length) return { indices, offset: `(at + (${distance.constant})) | 0` };
  const pace = flat.factors[line.axis] ?? 0;
  const still = plus(flat, slotForm(line.axis), -pace);
  const start = code.hoist(`(${sumOf(still)}) | 0`);
  if (!pace) return { indices, offset: start };
  return { indices, offset: `(${start} + Math.imul(i${line.axis}, ${pace})) | 0` };
}

function flatten(forms: Linear[], sizes: number[]): Linear {
  return forms.reduce((outer, form, axis) => plus(form, outer, sizes[axis]), fixed(0));
}

/** An index is below 2^27, so sums of such terms are exact. */
function isSmall({ constant, factors }: Linear): boolean {
  return Math.abs(constant) < 2 ** 31 && factors.every((factor) => Math.abs(factor) < 2 ** 23);
}

export function sumOf(form: Linear): string {
  return `${termsOf(form)} + (${form.constant})`;
}

/** The form without its constant. */
function termsOf({ factors }: Linear): string {
  const terms = factors.flatMap((factor, slot) =>
    factor ? [factor === 1 ? `+ i${slot}` : factor === -1 ? `- i${slot}` : `+ (${factor}) * i${slot}`] : [],
  );
  return terms[0]?.startsWith('+') ? terms.join(' ').slice(2) : ['0', ...terms].join(' ');
}
