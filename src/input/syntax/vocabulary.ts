// What the usual functions and methods of many languages do to a list, by their names.
import { calleeOf } from './code';
import type { Node } from './tree';

const oneOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`, 'i');

const QUALIFIER =
  'new|as|to|mutable|immutable|singleton|linked|indexed|array|nd|big|u?int\\d*|long|short|byte|char|bool|boolean|double|float\\d*|[sdrchv]';
const CONTAINER = 'array|list|vec|vector|seq|row|tuple|matrix|tensor|bind|cat|buffer|deque|freeze';
/** The name of a list's type or constructor, as in `Arrays.asList` or `intArrayOf`. */
export const LIST_NAME = new RegExp(
  `(?:^|[.:])(?:(?:${QUALIFIER}){0,3}(?:${CONTAINER})(?:of)?|c|of|from|vi|vll?)$`,
  'i',
);
const COPY = oneOf(`
  array2d arr2 mat dataframe (?:deep_?)?(?:copy|clone|dup)\\w* structuredclone parse\\w* loads? (?:literal_)?eval
  (?:convert|string_?to)\\w* iter stream boxed collect unwrap numpy values into astype chars split join
  long int float str string cpu cuda`);

/** Whether a function or a method gives the same cells in another container. */
export function isConversion(name: string): boolean {
  const isCast =
    /^(?:to|To|into|as)(?:_|[A-Z])/.test(name) && !REARRANGEMENT.test(name) && !INSPECTION.test(name);
  return isCast || LIST_NAME.test(name) || COPY.test(name);
}

export const TRANSPOSE = oneOf("T ' transpose permutedims column_stack cbind hcat");
export const RESHAPE = oneOf('reshape view');
/** Methods that change a list in place, and functions that change their first argument. */
export const MUTATION = oneOf(`
  (?:add|append|push|emplace|insert|remove|pop)(?:_?(?:back|front|all|at|first|last|left|range))?
  extend unshift prepend shift erase delete splice set fill resize assign sort(?!ed)\\w* reverse rotate\\w* shuffle
  swap clear truncate retain array_(?:push|pop|shift|unshift|splice)`);
/** Functions and methods that give a changed copy. */
export const REARRANGEMENT = oneOf(`
  flip\\w* rot90 (?:to|as)?(?:reversed|sorted) rev slice tospliced concat\\w* [vh]?stack pad roll tile repeat filter
  abs neg(?:ative|ate)? multiply subtract clip cumsum drop\\w* take\\w* skip sublist substr(?:ing)? swapaxes
  (?:to_?)?(?:upper|lower)(?:case)? replace\\w*`);
export const LIBRARY = oneOf('np numpy jnp torch tf');
/** Calls that look at a value and solve nothing. */
const INSPECTION = oneOf(`
  p?print\\w* puts log write\\w* format dump\\w* stringify len length size(?:of)? range enumerate zip map
  min max sum assert\\w* expect\\w* check_?equal to(?:be|equal|strictequal) equals? input require open
  if for while switch`);

export function isInspection(call: Node): boolean {
  return INSPECTION.test(calleeOf(call));
}
