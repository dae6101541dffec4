// Which entry of which array an expression stands for.

import type { Node } from '@vscode/tree-sitter-wasm';
import { field, partsOf, type Dialect } from './dialect';

/** `self.dp[i][j - 1]` is the array `self.dp` with the keys `i` and `j - 1`. A plain variable has no keys. */
export interface Access {
  array: string;
  keys: string[];
}

/** C++'s references to entries, by name. */
export type Aliases = ReadonlyMap<string, Access>;

const NAME = /^[\p{L}_$][\p{L}\d_$]*((\.|->)[\p{L}_$][\p{L}\d_$]*)*$/u;
const PURE_CALLS = new Set('len size length min max abs int floor ord at get charAt charCodeAt'.split(' '));
const IMPURE =
  /assignment|update_expression|named_expression|lambda|arrow_function|comment|splat|spread|keyword_argument|initializer_list|creation|new_expression/;

/** Gives undefined unless the keys can be evaluated a second time, which is how they are logged. */
export function accessOf(node: Node, dialect: Dialect, aliases: Aliases): Access | undefined {
  const step = dialect.subscript(node);
  if (!step)
    return aliases.get(node.text) ?? (NAME.test(node.text) ? { array: node.text, keys: [] } : undefined);
  const outer = accessOf(step.array, dialect, aliases);
  if (!outer || !step.indices.every((index) => isRepeatable(index, dialect))) return undefined;
  const resolved = (key: string): string =>
    step.wraps ? `(${key} < 0 ? ${dialect.lengthOf(codeOf(step.array))} + ${key} : ${key})` : key;
  return { array: outer.array, keys: [...outer.keys, ...step.indices.map(codeOf).map(resolved)] };
}

/** Whether it surely has no effect. */
export function isRepeatable(node: Node, dialect: Dialect): boolean {
  const call = dialect.call(node);
  if (IMPURE.test(node.type) || (call && !PURE_CALLS.has(call.name))) return false;
  return (
    partsOf(node).length === node.namedChildCount &&
    partsOf(node).every((part) => isRepeatable(part, dialect))
  );
}

/** The expression on one line. */
export function codeOf(node: Node): string {
  return `(${node.text.replace(/\\?\s*[\r\n]\s*/g, ' ')})`;
}

/** What an assignment, or a `++`, assigns to. */
export function targetsOf(node: Node): Node[] {
  if (node.type === 'update_expression') return partsOf(node);
  const isAssignment = /^(augmented_)?assignment(_expression)?$/.test(node.type) && field(node, 'right');
  return isAssignment ? unpack(field(node, 'left')!) : [];
}

function unpack(target: Node): Node[] {
  return /pattern/.test(target.type) ? partsOf(target).flatMap(unpack) : [target];
}
