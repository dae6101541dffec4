// A `judge:` line and the lines under it, which say how that judge runs a program.

import { t } from '@vscode/l10n';
import { checkCondition } from './conditions';
import type { Convention, Item, Problem } from './problem';
import type { FileContext } from './scope';
import { isField, statementsOf, type ItemSyntax, type Of, type Statement } from './syntax';

type Inputs = Pick<Problem, 'inputs' | 'grid' | 'wall'>;

const KINDS = ['call', 'stdin', 'limits', 'promise'];

export function checkConventions(statements: Statement[], problem: Inputs, file: FileContext): Convention[] {
  const judges: [Of<Statement, 'text'>, Statement[]][] = [];
  for (const statement of statements) {
    if (isField(statement, 'judge')) judges.push([statement, []]);
    else if (!KINDS.includes(statement.kind)) continue;
    else if (judges.length) judges.at(-1)![1].push(statement);
    else
      file.report(
        t('This line describes a judge, so it goes under a line such as “judge: BOJ 1520”.'),
        statement.span,
      );
  }
  return judges
    .filter(([, lines]) => lines.length)
    .map(([judge, lines]) => checkConvention(judge, lines, problem, file));
}

function checkConvention(
  judge: Of<Statement, 'text'>,
  lines: Statement[],
  problem: Inputs,
  file: FileContext,
): Convention {
  const [calls, stdins] = [statementsOf(lines, 'call'), statementsOf(lines, 'stdin')];
  const forms = [...calls, ...stdins];
  if (forms.length !== 1)
    file.report(t('A judge needs one “call:” line or one “stdin:” line.'), (forms[1] ?? judge).span);
  const [call, stdin] = [calls.at(0), stdins.at(0)];

  const passed = (call?.args ?? stdin?.lines.flat() ?? []).flatMap(({ names }) =>
    names.map(({ text }) => text),
  );
  const unpassed = problem.inputs.find(
    (input) => !passed.includes(input.name) && !(input.kind === 'int' && input.preset !== undefined),
  );
  if (unpassed && forms.length)
    file.report(t('This does not give the program “{0}”.', unpassed.name), forms[0].span);

  const limits = statementsOf(lines, 'limits').flatMap(({ limits }) => limits);
  for (const { name, allowed } of limits) {
    const kind =
      name.text === 'answer' || (name.text === 'walls' && problem.wall !== undefined)
        ? 'input'
        : file.globals.get(name.text)?.kind;
    if (!isInput(kind)) file.report(t('“{0}” is not an input or a length.', name.text), name.span);
    else if (kind !== 'grid' && allowed.some((part) => (typeof part === 'string') !== (kind === 'string')))
      file.report(t('Limit a number as in “1..9”, and a string’s characters as in “"a".."z"”.'), name.span);
  }

  return {
    judge: judge.value,
    call: call && {
      name: call.callee.text,
      args: call.args.map((arg) => ({
        ...checkItem(arg, problem, file),
        label: (arg.label ?? arg.names[0]).text,
      })),
    },
    stdin: stdin?.lines.map((line) => line.map((item) => checkItem(item, problem, file))),
    limits: new Map(limits.map(({ name, allowed }) => [name.text, allowed])),
    promises: statementsOf(lines, 'promise').flatMap(({ condition }) =>
      checkCondition(condition, undefined, file),
    ),
  };
}

function isInput(kind: string | undefined): boolean {
  return kind === 'input' || kind === 'grid' || kind === 'list' || kind === 'string';
}

function checkItem(
  { form, names, alphabet, span }: ItemSyntax,
  { inputs, grid, wall }: Inputs,
  file: FileContext,
): Item {
  const texts = names.map(({ text }) => text);
  const lengths = texts
    .map((text) => inputs.find((input) => input.kind === 'list' && input.name === text))
    .map((list) => list && 'length' in list && list.length);
  if (form === 'plain' && !isInput(file.globals.get(texts[0])?.kind))
    file.report(t('“{0}” is not an input or a length.', texts[0]), span);
  if (form === 'each' && lengths.some((length) => !length || length !== lengths[0]))
    file.report(t('“each” takes lists of one length.'), span);
  if ((form === 'chars' || form === 'walls') && texts.join() !== grid)
    file.report(t('“{0}” takes the grid.', form), span);
  if (form === 'walls' && wall === undefined) file.report(t('“walls” needs a line such as “wall: 1”.'), span);
  if (alphabet !== null && form !== 'chars') file.report(t('Only “chars” takes characters in quotes.'), span);
  return { form, names: texts, alphabet: alphabet ?? undefined };
}
