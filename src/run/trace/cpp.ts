import type { Node } from '@vscode/tree-sitter-wasm';
import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-cpp.wasm';
import { field, inBlock, listAfter, partsOf, type Call, type Dialect } from './dialect';
import runtime from './runtime/trace.hpp?text';

export const cpp: Dialect = {
  grammar,
  runtime,
  subscript(node) {
    const method = callOf(node);
    if (method?.name === 'at' && method.receiver) return { array: method.receiver, indices: method.args };
    if (node.type !== 'subscript_expression') return undefined;
    const indices = partsOf(field(node, 'indices')).flatMap((index) =>
      index.type === 'initializer_list' ? partsOf(index) : [index],
    );
    return { array: field(node, 'argument')!, indices };
  },
  call: callOf,
  function(node) {
    const isLambda = node.type === 'lambda_expression';
    const body = (isLambda || node.type === 'function_definition') && field(node, 'body');
    // A macro for a loop, as in `rep(i, n) { … }`, has no type.
    if (!body || (!isLambda && !field(node, 'type'))) return undefined;
    const declarator = field(node, 'declarator');
    const params = partsOf(declarator?.descendantsOfType('parameter_list')[0] ?? undefined);
    return {
      name:
        declaredName(
          isLambda ? (field(node.parent!, 'declarator') ?? field(node.parent!, 'left')) : declarator,
        ) ?? '',
      params: params.flatMap((param) => declaredName(field(param, 'declarator')) ?? []),
      body,
      isVoid: field(node, 'type')?.text === 'void',
    };
  },
  prints: /^(std::)?(cout|printf|puts)\b/,
  appends: ['push_back'],
  lengthOf: (array) => `${array}.size()`,
  // The order of arguments is the compiler's choice, so `first` cannot be one of them.
  trace: ({ site, keys, first }) => [
    `${first ? `(${first}, ` : ''}grid_dp::trace(${site}, (`,
    `)${listAfter(keys)})${first ? ')' : ''}`,
  ],
  mark: (site) => `grid_dp::mark(${site})`,
  before: inBlock,
};

function callOf(node: Node): Call | undefined {
  if (node.type !== 'call_expression') return undefined;
  const callee = field(node, 'function')!;
  const name = field(callee, 'field') ?? field(callee, 'name') ?? callee;
  return { name: name.text, receiver: field(callee, 'argument'), args: partsOf(field(node, 'arguments')) };
}

/** The name inside a declarator such as `&memo` or `dp[9][9]`. */
function declaredName(declarator: Node | undefined): string | undefined {
  return declarator?.descendantsOfType(['identifier', 'field_identifier'])[0]?.text;
}
