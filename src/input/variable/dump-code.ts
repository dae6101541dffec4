// Code that a debugger evaluates to get a whole variable at once, as the JSON of a Dump, or as null if it
// is too large. It assigns nothing and takes the user's expression as an argument.

import { t } from '@vscode/l10n';
import { Refusal } from '../../refusal';
import { MAX_RANK } from '../printed/entries';
import { MAX_ENTRIES } from '../user-table';

/** Refuses anything that could run the program's code or change its state, since it is evaluated at every stop. */
export function checkExpression(expression: string): void {
  // A cast, as in `((Solution *)this)->dp`, is followed by a name, and a call by its arguments.
  const isCall = /[\p{L}\p{N}_$\])>]\s*\(|\+\+|--|\b(new|delete|await|yield|for|del|import)\b/u.test(
    expression,
  );
  const hasOnlyPathMarks = /^([\p{L}\p{N}_$#.:*&@[\]()+\-, ]|(?<=-)>|'\w+'|"\w+")+$/u.test(expression);
  let depth = 0;
  const isBalanced =
    [...expression].every(
      (mark) => (depth += Number('(['.includes(mark)) - Number(')]'.includes(mark))) >= 0,
    ) && !depth;
  if (isCall || !hasOnlyPathMarks || !isBalanced) {
    throw new Refusal(
      'bad-expression',
      t('Name a variable, such as dp or self.memo. A call or an assignment could change your program.'),
    );
  }
}

const NAME = /[\p{L}\p{N}_$#.]/u;

/** The first thing that the expression subscripts, as `self.memo` in `self.memo[3]`. Evaluating that changes nothing. */
export function subscripted(expression: string): string | undefined {
  return new RegExp(`${NAME.source}+(?= *\\[)`, 'u').exec(expression)?.[0];
}

/** A Python expression whose subscripts go through plain copies of dictionaries, as a defaultdict's would insert the key. */
export function withoutInserting(expression: string): string {
  const copy = "(lambda v: {**v} if __import__('builtins').hasattr(v, '__missing__') else v)";
  /** Where the operand that is being read starts in `code`, at each depth of brackets. */
  const starts = [0];
  let code = '';
  for (const mark of expression.replace(/ +\[/g, '[')) {
    const start = starts[starts.length - 1];
    if (mark === '[' && start < code.length) code = `${code.slice(0, start)}${copy}(${code.slice(start)})`;
    code += mark;
    if ('(['.includes(mark)) starts.push(code.length);
    else if (')]'.includes(mark)) starts.pop();
    else if (!NAME.test(mark)) starts[starts.length - 1] = code.length;
  }
  return code;
}

/** Built-in functions come from their module, since programs often use names such as `list` and `len`. */
export function pythonDump(expression: string): string {
  const isArray = `b.isinstance(v, (b.list, b.tuple)) and d < ${MAX_RANK}`;
  const size = `lambda f, v, d: b.len(v) * f(f, v[0], d + 1) if ${isArray} and v else b.getattr(v, 'size', 1)`;
  const dump = [
    `lambda f, v, d: f(f, v.tolist(), d) if b.hasattr(v, 'tolist')`,
    `else [f(f, x, d + 1) for x in v] if ${isArray}`,
    `else {b.str(k): f(f, x, d + 1) for k, x in v.items()} if b.isinstance(v, b.dict) and d < ${MAX_RANK}`,
    `else b.repr(v)`,
  ].join(' ');
  const choose = `lambda size, dump: dump(dump, v, 0) if size(size, v, 0) <= ${MAX_ENTRIES} else None`;
  return `(lambda v, b: __import__('json').dumps((${choose})(${size}, ${dump})))((${expression}), __import__('builtins'))`;
}

export function javascriptDump(expression: string): string {
  return `((root) => {
    const { Array, ArrayBuffer, JSON, Map, Object, String } = globalThis;
    let room = ${MAX_ENTRIES};
    const dump = (v, depth) => {
      if (typeof v === 'string') return JSON.stringify(v);
      if (typeof v !== 'object' || v === null) return String(v);
      if (depth === ${MAX_RANK} || room < 0) return '{}';
      if (Array.isArray(v) || ArrayBuffer.isView(v)) return (room -= v.length) < 0 ? [] : Array.from(v, (x) => dump(x, depth + 1));
      const entries = v instanceof Map ? [...v] : Object.entries(Object.getOwnPropertyDescriptors(v)).map(([k, own]) => [k, own.value]);
      room -= entries.length;
      return Object.fromEntries(entries.map(([k, x]) => [k, dump(x, depth + 1)]));
    };
    const whole = dump(root, 0);
    return JSON.stringify(room < 0 ? null : whole);
  })((${expression}))`;
}
