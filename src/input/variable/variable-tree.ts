// Reads an array through the debug protocol's plain tree of variables, which every adapter has.

import { t } from '@vscode/l10n';
import type { DebugProtocol } from '@vscode/debugprotocol';
import { Refusal } from '../../refusal';
import { MAX_RANK } from '../printed/entries';
import { notATable, tooManyEntries, type Dump } from './dump';
import { MAX_ENTRIES } from '../user-table';

export type Variable = Pick<
  DebugProtocol.Variable,
  'name' | 'value' | 'type' | 'variablesReference' | 'indexedVariables'
>;
export type ListVariables = (
  args: DebugProtocol.VariablesArguments,
) => PromiseLike<{ variables: Variable[] }>;

const INDEX = /^\[?(\d+)\]?$/;
/** A child that stands for more entries. */
const MORE = /^(\[?\d+ ?(\.\.\.?|…|:|-) ?\d+\]?|\[?more\W*|\.\.\.|…|\[timed out\])$/i;
/** The one member of std::array, in each standard library. */
const WRAPPED = /^(_M_elems|__elems_|_Elems)$/;
/** gdb numbers the keys and the values of these as if they were an array's entries. */
const NOT_AN_ARRAY = /^[\w: ]*(map|set)</i;
/** How java-debug shows a boxed value: `Integer@21`, or `Integer@21 "7"`. */
const BOXED = /^(?:java\.\w+\.)?(?:(?:Big)?Integer|Long|Short|Byte|Double|Float|Boolean)@\w+(?: "(.*)")?$/;
/** cppdbg stops at this many children without saying so. */
const SILENT_LIMIT = 1000;

export async function readTree(root: Variable, list: ListVariables): Promise<Dump> {
  let room = MAX_ENTRIES;

  async function childrenOf({ variablesReference }: Variable, page = {}): Promise<Variable[]> {
    const { variables } = await list({ variablesReference, ...page });
    if ((room -= variables.length) < 0) throw tooManyEntries();
    const children: Variable[][] = [];
    for (const child of variables) {
      const isMore = MORE.test(child.name);
      if (isMore && !child.variablesReference) throw cutShort();
      if (isMore || WRAPPED.test(child.name)) children.push(await childrenOf(child));
      else if (INDEX.test(child.name)) children.push([child]);
    }
    return children.flat();
  }

  async function read(variable: Variable, depth: number, copies: number): Promise<Dump> {
    if (!variable.variablesReference) return variable.value;
    if (BOXED.test(variable.value)) return unboxed(variable);
    if (depth === MAX_RANK || NOT_AN_ARRAY.test(variable.type ?? '')) throw notATable();
    const length = lengthOf(variable);
    if (copies * (length ?? 0) > MAX_ENTRIES) throw tooManyEntries();
    let children = await childrenOf(variable);
    while (children.length < (length ?? 0)) {
      const start = children.length;
      const page = await childrenOf(variable, { filter: 'indexed', start, count: length! - start });
      if (indexOf(page[0]) !== start) throw cutShort();
      children = children.concat(page);
    }
    if (children.some((child, at) => indexOf(child) !== at)) throw cutShort();
    if (length === undefined && children.length === SILENT_LIMIT) throw cutShort();
    // A string has members, but its value says all.
    if (!children.length) return length === 0 ? [] : variable.value;
    return Promise.all(children.map((child) => read(child, depth + 1, copies * children.length)));
  }

  /** The number follows the identity, or is loaded lazily as a child with no name, or is the field `value`. */
  async function unboxed({ value, variablesReference }: Variable): Promise<string> {
    const shown = BOXED.exec(value)?.[1];
    if (shown) return shown;
    const { variables } = await list({ variablesReference });
    const child = variables.find(({ name }) => name === '' || name === 'value');
    if (!child) throw notATable();
    return BOXED.exec(child.value)?.[1] ?? child.value;
  }

  return read(root, 0, 1);
}

function indexOf(child: Variable | undefined): number {
  return Number(INDEX.exec(child?.name ?? '')?.[1]);
}

/** The length that the adapter states, as a count or in a summary such as `size=3` or `int [3][4]`. */
function lengthOf({ indexedVariables, value, type = '' }: Variable): number | undefined {
  const stated = /\b(?:length|size|len|count)\W{1,3}(\d+)|\w ?\[(\d+)\]/i;
  const match = stated.exec(value) ?? stated.exec(type);
  return indexedVariables || (match ? Number(match[1] ?? match[2]) : undefined);
}

function cutShort(): Refusal {
  return new Refusal(
    'cut-short',
    t(
      'The debugger gave only a part of this array, so it was not used. Print the table and use “Compare with My Table”.',
    ),
  );
}
