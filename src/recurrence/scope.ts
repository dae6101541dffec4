import type { Span } from '../basics';
import type { Expr } from './expression';
import type { Name, Syntax } from './syntax';

/**
 * A `cell` is a number or a symbol, as the grid decides. A `character` comes from a string, as its code point.
 * `any` fits everywhere: `none`, or a reported error.
 */
export type Type = 'number' | 'symbol' | 'cell' | 'character' | 'condition' | 'any';

export interface Typed {
  expr: Expr;
  type: Type;
}

export type Binding =
  | { kind: 'grid' | 'input' | 'built-in' }
  | { kind: 'list' | 'string'; input: number }
  /** In `chooses`, where `next(i)` is the index i of the route's next entry. */
  | { kind: 'next'; indexNames: string[] }
  | { kind: 'variable'; slot: number }
  | { kind: 'table'; id: number; indexCount: number }
  /** Also a scalar that names a symbol or a condition, with no parameters. */
  | { kind: 'function'; params: Name[]; body: Syntax }
  /** A function's argument is checked wherever its parameter is used, in the caller's scope. */
  | { kind: 'argument'; syntax: Syntax; scope: Scope };

export interface Scope {
  /** The local names. They hide the file's own. */
  names: ReadonlyMap<string, Binding>;
  /** The functions being written out, to catch one that calls itself. */
  inside: Binding[];
}

export const TOP_LEVEL: Scope = { names: new Map(), inside: [] };

/** What all the expressions of a file share while they are checked. */
export interface FileContext {
  globals: Map<string, Binding>;
  report(message: string, span: Span): void;
  slotCount: number;
  nodeCount: number;
  depth: number;
  isYesNo: boolean;
}

export function extend(scope: Scope, entries: [Name, Binding][]): Scope {
  const added = entries.map(([name, binding]) => [name.text, binding] as const);
  return { ...scope, names: new Map([...scope.names, ...added]) };
}
