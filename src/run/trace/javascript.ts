import type { Node } from '@vscode/tree-sitter-wasm';
import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm';
import { field, inBlock, listAfter, partsOf, type Call, type Dialect } from './dialect';
import runtime from './runtime/trace.js?text';

const FUNCTIONS = ['function_declaration', 'function_expression', 'arrow_function', 'method_definition'];

export const javascript: Dialect = {
  grammar,
  runtime,
  subscript(node) {
    const { name, receiver, args } = callOf(node) ?? {};
    if (name === 'at' && receiver && args?.length === 1)
      return { array: receiver, indices: args, wraps: true };
    if (node.type !== 'subscript_expression') return undefined;
    return { array: field(node, 'object')!, indices: [field(node, 'index')!] };
  },
  call: callOf,
  function(node) {
    if (!FUNCTIONS.includes(node.type)) return undefined;
    // In `const f = memoise((i) => …)` the name is that of the wrapper.
    const holder =
      (node.parent!.type === 'arguments' ? node.parent!.parent!.parent : node.parent) ?? undefined;
    const name =
      field(node, 'name') ??
      (holder?.type === 'variable_declarator' ? field(holder, 'name') : field(holder, 'left'));
    const params = [field(node, 'parameter') ?? [], partsOf(field(node, 'parameters'))]
      .flat()
      .map((param) => field(param, 'left') ?? param)
      .filter(({ type }) => type === 'identifier');
    return { name: name?.text ?? '', params: params.map(({ text }) => text), body: field(node, 'body')! };
  },
  prints: /^(console\.log|process\.stdout\.write)\s*\(/,
  appends: ['push'],
  lengthOf: (array) => `${array}.length`,
  // It starts with no bracket, which would call the line before where that has no semicolon.
  trace: ({ site, keys, first }) => [
    `grid_dp.trace(${first ? `(${first}, ${site})` : site}, (`,
    `)${listAfter(keys)})`,
  ],
  mark: (site) => `grid_dp.mark(${site})`,
  before: inBlock,
  separator: ', ',
};

function callOf(node: Node): Call | undefined {
  if (node.type !== 'call_expression') return undefined;
  const callee = field(node, 'function')!;
  const args = partsOf(field(node, 'arguments'));
  return { name: (field(callee, 'property') ?? callee).text, receiver: field(callee, 'object'), args };
}
