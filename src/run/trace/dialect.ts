import type { Node } from '@vscode/tree-sitter-wasm';

/** Text to put before and after a node. It holds no line break. */
export type Wrapper = [before: string, after: string];

/** What to log beside a value. All of it is code. */
export interface Logging {
  site: number;
  keys: string[];
  /** The array that the keys index, by which Python resolves a negative one. */
  array?: string;
  /** An expression to evaluate before the value. */
  first?: string;
}

export interface FunctionNode {
  /** Empty if it has none. */
  name: string;
  params: string[];
  body: Node;
  isVoid?: boolean;
}

export interface Subscript {
  array: Node;
  indices: Node[];
  /** A negative index counts from the end, as in JavaScript's `dp.at(-1)`. */
  wraps?: boolean;
}

export interface Call {
  /** The last name of what is called, as `dfs` in `self.dfs(…)`. */
  name: string;
  receiver: Node | undefined;
  args: Node[];
}

/** How one language spells what tracing looks for and what it inserts. Each reader gives undefined for another node. */
export interface Dialect {
  grammar: string;
  runtime: string;
  /** One step of `dp[i][j]`. A C++ key such as `{i, j}` has several indices. */
  subscript(node: Node): Subscript | undefined;
  call(node: Node): Call | undefined;
  function(node: Node): FunctionNode | undefined;
  /** Matches the start of a statement that prints. */
  prints: RegExp;
  /** The methods that add an entry at the end, and the code for the index that it gets. */
  appends: string[];
  lengthOf(array: string): string;
  /** Makes an expression that has the node's value and logs it. */
  trace(logging: Logging): Wrapper;
  /** An expression that logs the site alone. */
  mark(site: number): string;
  /** Runs an expression before a statement. */
  before(expression: string): Wrapper;
  /** Joins an expression to the end of an assignment whose own value cannot be logged. */
  separator?: string;
  /** Marks each turn of a loop whose body `before` cannot wrap. */
  turn?(loop: Node, site: number): [Node, Wrapper];
}

export function field(node: Node | undefined, name: string): Node | undefined {
  return node?.childForFieldName(name) ?? undefined;
}

/** The named children, without comments. */
export function partsOf(node: Node | undefined): Node[] {
  return (
    node?.namedChildren.filter((child): child is Node => !!child && !child.type.endsWith('comment')) ?? []
  );
}

export function listAfter(items: string[]): string {
  return items.map((item) => `, ${item}`).join('');
}

export function inBlock(expression: string): Wrapper {
  return [`{ ${expression}; `, ' }'];
}
