// Inputs as text for people: as a judge shows them, and as code.

import type { Convention, Problem } from '../recurrence/problem';
import type { Work } from '../work';
import { argumentsOf, stdinOf, typeOf, type PlainArgument } from './form';
import type { Draft } from './generate/draft';
import type { Space } from './generate/space';
import type { ArgumentType } from './runner';

/** Stands in for a judge where there is none: it passes each input under its own name. */
export function plainCall({ inputs }: Problem): Convention {
  const args = inputs.map(({ name }) => ({
    form: 'plain' as const,
    names: [name],
    alphabet: undefined,
    label: name,
  }));
  return { judge: '', call: { name: '', args }, stdin: undefined, limits: new Map(), promises: [] };
}

export interface JudgeText {
  /** Standard input, or the arguments as a statement writes them: `m = 4, n = 3, puddles = [[2,2]]`. */
  shown: string;
  /** Standard input, or an argument to a line, as a judge's form for a test case takes them. */
  copied: string;
}

export function* judgeText(space: Space, convention: Convention, draft: Draft): Work<JudgeText> {
  if (!convention.call) {
    const text = yield* stdinOf(space, convention, draft);
    return { shown: text.trimEnd(), copied: text };
  }
  const values = yield* literalsOf(space, convention, draft, 'json');
  const shown = convention.call.args.map(({ label }, at) => `${label} = ${values[at]}`).join(', ');
  return { shown, copied: values.join('\n') };
}

/** The arguments of the judge's call, with commas between them. */
export function* argumentList(
  space: Space,
  convention: Convention,
  draft: Draft,
  languageId: string,
): Work<string> {
  return (yield* literalsOf(space, convention, draft, languageId)).join(', ');
}

/** A variable for each argument of the judge's call, one to a line. */
export function* declarations(
  space: Space,
  convention: Convention,
  draft: Draft,
  languageId: string,
): Work<string> {
  const values = yield* literalsOf(space, convention, draft, languageId);
  const lines = convention.call!.args.map((item, at) => {
    const assignment = `${item.label} = ${values[at]}`;
    const type = typeOf(space, item);
    if (languageId === 'java') return `${javaType(type)} ${assignment};`;
    if (languageId === 'cpp') return `${cppType(type)} ${assignment};`;
    return /^(java|type)script/.test(languageId) ? `const ${assignment};` : assignment;
  });
  return lines.join('\n');
}

function javaType(type: ArgumentType): string {
  return type === 'string' ? 'String' : type;
}

function cppType(type: string): string {
  if (type.endsWith('[]')) return `vector<${cppType(type.slice(0, -2))}>`;
  return type === 'long' ? 'long long' : type;
}

function* literalsOf(space: Space, convention: Convention, draft: Draft, languageId: string): Work<string[]> {
  const literals: string[] = [];
  for (const [at, value] of (yield* argumentsOf(space, convention, draft)).entries())
    literals.push(yield* literalOf(value, typeOf(space, convention.call!.args[at]), languageId));
  return literals;
}

function* literalOf(value: PlainArgument, type: ArgumentType, languageId: string): Work<string> {
  const hasBraces = languageId === 'java' || languageId === 'cpp';
  const suffix = languageId === 'java' && type.startsWith('long') ? 'L' : '';
  const list = (items: string[]): string => {
    const contents = items.join(languageId === 'json' ? ',' : ', ');
    return hasBraces ? `{${contents}}` : `[${contents}]`;
  };
  const cell = (item: number | string): string => {
    if (typeof item === 'number') return item + suffix;
    return hasBraces && type !== 'string' ? `'${item.replace(/['\\]/, '\\$&')}'` : JSON.stringify(item);
  };
  if (!Array.isArray(value)) return cell(value);
  const items: string[] = [];
  for (const item of value) {
    items.push(typeof item === 'number' ? cell(item) : list([...item].map(cell)));
    if (items.length % 32 === 0) yield;
  }
  return (languageId === 'java' ? `new ${type} ` : '') + list(items);
}
