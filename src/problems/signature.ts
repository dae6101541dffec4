// The ways in which a problem's inputs may be named and ordered, and which values fill them.
import { ANSWER } from '../input/lines/input-lines';
import type { Kind } from '../input/sequence/expression';
import type { Code } from '../input/syntax/code';
import type { Node } from '../input/syntax/tree';
import type { Item, Problem } from '../recurrence/problem';
import { keyOf } from './words';

export interface Parameter {
  /** An input's name, a length's, `rows` or `cols`. */
  name: string;
  form: Item['form'];
  kind: Kind;
  /** In lower case: its labels in the judges' statements, and its own name. */
  labels: string[];
}

export interface Signature {
  /** The judge's function, as a key. */
  callee?: string;
  parameters: Parameter[];
}

/** A value in the code that may fill a parameter. */
export interface Argument {
  code: Code;
  node: Node;
  /** None if the value cannot be told. */
  kinds: Kind[];
  /** A keyword argument's label, or the variable that the value is given to. */
  label?: string;
  /** The name of the variable that is passed, or of the parameter that takes it. */
  names: string[];
  /** It is the value under the cursor. */
  isOwn: boolean;
}

export type Match = Map<Parameter, Argument>;

const SIDES: Record<string, string[]> = { cols: ['width', 'w', 'cols'], rows: ['height', 'h', 'rows'] };
const LENGTH = /^(?:[mn]|len|length|size|count|cnt|items?|num_?\w*)$|_?(?:size|len|length|count)$/i;
/** What an integer beside a list is often called. */
const AMOUNT = /^[a-hkp-z]$|target|total|sum|limit|max|goal|budget|money|change|weight|value|cap|bag/i;
const WORKING =
  /^(?:dp|memo|cache|table|visited|seen|prev|cur|curr|stack|queue|tails?|path|f|msg|message|name|url|title)\d*$/i;

export function hasWalls({ parameters }: Signature): boolean {
  return parameters.some(({ form }) => form === 'walls');
}

/** Each judge's call, and then the inputs in the order of the file. */
export function signaturesOf({ conventions, inputs }: Problem): Signature[] {
  const calls = conventions.flatMap(({ call }) => call ?? []);
  const parameterOf = (name: string, form: Item['form'], label: string): Parameter => {
    const alike = calls.flatMap(({ args }) =>
      args.filter((arg) => arg.names[0] === name && (arg.form === 'walls') === (form === 'walls')),
    );
    const own = form === 'walls' ? [] : Object.hasOwn(SIDES, name) ? SIDES[name] : [name];
    const labels = [label, ...alike.map((arg) => arg.label), ...own].map((each) => each.toLowerCase());
    return { name, form, labels, kind: inputs.find((input) => input.name === name)?.kind ?? 'int' };
  };
  return [
    ...calls.map(({ name, args }) => ({
      callee: keyOf(name),
      parameters: args.map(({ names, form, label }) => parameterOf(names[0], form, label)),
    })),
    { parameters: inputs.map(({ name }) => parameterOf(name, 'plain', name)) },
  ];
}

export function fits({ kind, form }: Parameter, { kinds }: Pick<Argument, 'kinds'>): boolean {
  return kinds.includes(kind) || (form === 'walls' && kinds.includes('list'));
}

/** Whether a name is a label, perhaps numbered, or is cut from one as `wt` is from `weights`. */
export function isCalled({ labels, kind }: Parameter, written: string): boolean {
  const name = written.toLowerCase();
  if (labels.includes(name)) return true;
  const stem = name.replace(/_?(?:\d+|list|arr|array)$/, '');
  const letters = new RegExp(`^${[...stem.replace(/\W/g, '')].join('.*')}`);
  const mayBeCut = kind === 'list' || (kind === 'int' && stem.length > 2);
  return (
    stem !== '' &&
    labels.some((label) => (label === stem && label.length > 1) || (mayBeCut && letters.test(label)))
  );
}

export function isWorkingName(name: string): boolean {
  return WORKING.test(name) || ANSWER.test(name);
}

/** Gives each parameter the argument that bears its name, and returns the arguments that are left. */
function matchNames(
  match: Match,
  parameters: Parameter[],
  args: Argument[],
  namesOf: (arg: Argument) => string[],
): Argument[] {
  const left = new Set(args);
  for (const isExact of [true, false])
    for (const arg of left) {
      const [parameter, another] = parameters.filter(
        (each) =>
          !match.has(each) &&
          (fits(each, arg) || (arg.kinds.length === 0 && isExact)) &&
          namesOf(arg).some((name) =>
            isExact ? each.labels.includes(name.toLowerCase()) : isCalled(each, name),
          ),
      );
      if (!parameter || another) continue;
      match.set(parameter, arg);
      left.delete(arg);
    }
  return [...left];
}

/** The judge's own call: keywords by name, and the rest in order. In C, lengths follow the list that they measure. */
export function matchJudge({ parameters }: Signature, args: Argument[]): Match {
  const match: Match = new Map();
  const left = matchNames(match, parameters, args, ({ label }) => (label ? [label] : []));
  const open = parameters.filter((parameter) => !match.has(parameter));
  const firstList = open.findIndex(({ kind }) => kind !== 'int');
  for (const [at, parameter] of open.entries()) {
    const isAfterLengths =
      left.length > open.length && parameter.kind === 'int' && firstList >= 0 && at > firstList;
    const arg = left[isAfterLengths ? left.length - open.length + at : at];
    if (arg && (fits(parameter, arg) || arg.kinds.length === 0)) match.set(parameter, arg);
  }
  return match;
}

/**
 * Any other call, or a set of variables: by name, and then by kind where only one reading is left.
 * `isOrdered` lets the order decide between two lists. `byKind` gets the arguments that no name placed.
 */
export function matchLoosely(
  { parameters }: Signature,
  args: Argument[],
  isOrdered: boolean,
): { match: Match; byKind: Argument[] } {
  const match: Match = new Map();
  const namesOf = ({ label, names }: Argument): string[] => (label ? [label, ...names] : names);
  const left = matchNames(match, parameters, args, namesOf).filter(
    (arg) => !namesOf(arg).slice(0, 1).some(isWorkingName),
  );
  const hasGrid = parameters.some(({ kind }) => kind === 'grid');
  const byKind: Argument[] = [];
  for (const kind of ['grid', 'list', 'string', 'int']) {
    const open = parameters.filter((parameter) => parameter.kind === kind && !match.has(parameter));
    let given = left.filter((arg) => open.length > 0 && fits(open[0], arg) && !byKind.includes(arg));
    if (kind === 'int') {
      const isAmount = (arg: Argument): boolean =>
        !hasGrid && parameters.length > 1 && AMOUNT.test(arg.label!) && arg.node.text !== '0';
      given = given.filter((arg) => (arg.label ? isAmount(arg) : true));
      if (given.length > open.length)
        given = given.filter((arg) => !namesOf(arg).some((name) => LENGTH.test(name)));
    } else if (open.length === 1 && given.some(({ isOwn }) => isOwn))
      given = given.filter(({ isOwn }) => isOwn);
    if (given.length !== open.length || (open.length > 1 && kind !== 'string' && !isOrdered)) continue;
    for (const [at, parameter] of open.entries()) match.set(parameter, given[at]);
    byKind.push(...given);
  }
  return { match, byKind };
}
