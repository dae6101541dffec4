import type { Node } from '@vscode/tree-sitter-wasm';
import { field, type Dialect } from './dialect';

const DECLARATORS = [
  'init_declarator',
  'array_declarator',
  'variable_declarator',
  'assignment',
  'assignment_expression',
];
const FILLS = ['memset', 'fill', 'fill_n', 'assign', 'resize'];

/** For each name, the last line that made or filled it. */
export function originsOf(root: Node, dialect: Dialect): Map<string, number> {
  const origins = new Map<string, number>();
  const nodes = root.descendantsOfType([...DECLARATORS, 'call_expression', 'method_invocation']);
  for (const node of nodes.filter((node) => node !== null)) {
    const call = dialect.call(node);
    if (call && !FILLS.includes(call.name)) continue;
    const target = call
      ? call.receiver && call.receiver.text !== 'Arrays'
        ? call.receiver
        : call.args.at(0)
      : (field(node, 'declarator') ?? field(node, 'name') ?? field(node, 'left'));
    // `dp = next` and `dp[i][j] = 1` make no array.
    if (!target || (!call && dialect.subscript(target)) || isCopy(node)) continue;
    const name = /[\p{L}_$][\p{L}\d_$]*(\.(?!begin)[\p{L}\d_$]+)*/u.exec(target.text)?.[0];
    if (name) origins.set(name, node.startPosition.row + 1);
  }
  return origins;
}

/** Whether an assignment's value is only other variables, or a copy of one. */
export function isCopy(node: Node): boolean {
  const value = (field(node, 'right') ?? field(node, 'value'))?.text ?? '';
  return /^\[?(\.\.\.|list\()?[\p{L}_$][\p{L}\d_$, ]*(\[:\]|\.(copy|slice|clone)\(\))?[\])]?$/u.test(value);
}
