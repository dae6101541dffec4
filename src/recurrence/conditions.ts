// Tests that run over ranges: `require`, `promise` and `chooses`.

import { t } from '@vscode/l10n';
import { binary, constant, type Expr } from './expression';
import { expect, lower, lowerAs } from './lower';
import { MAX_INDICES, NEXT_SLOT, type ChoiceRule, type Condition, type Loops } from './problem';
import { extend, TOP_LEVEL, type FileContext, type Scope } from './scope';
import type { ConditionSyntax, Of, Over, Statement, Syntax } from './syntax';

/** The ranges take the slots from `firstSlot`. Returns the scope inside them too. */
function checkRanges({ ranges }: Over, firstSlot: number, outer: Scope, file: FileContext): [Loops, Scope] {
  let scope = outer;
  file.slotCount = firstSlot + ranges.length;
  if (ranges.length > MAX_INDICES)
    file.report(t('This may have {0} ranges at most.', MAX_INDICES), ranges[MAX_INDICES].name.span);
  const loops = ranges.slice(0, MAX_INDICES).map((range, at) => {
    const [low, high] = [range.low, range.high].map((end) => lowerAs('number', end, scope, file));
    scope = extend(scope, [[range.name, { kind: 'variable', slot: firstSlot + at }]]);
    return { name: range.name.text, slot: firstSlot + at, low, high };
  });
  return [loops, scope];
}

export function checkCondition(
  { test, over }: ConditionSyntax,
  message: string | undefined,
  file: FileContext,
): Condition[] {
  const [ranges, scope] = checkRanges(over, 0, TOP_LEVEL, file);
  const where = over.where && lowerAs('condition', over.where, scope, file);
  const parts = (expr: Expr): Expr[] =>
    expr.kind === 'binary' && expr.op === 'and' ? expr.args.flatMap(parts) : [expr];
  return parts(lowerAs('condition', test, scope, file)).map((part) => ({
    ranges,
    test: where
      ? {
          ...binary('or', { kind: 'unary', op: 'not', args: [where], span: where.span }, part),
          span: part.span,
        }
      : part,
    message,
  }));
}

export function checkChoice(
  { parts, over, span }: Of<Statement, 'chooses'>,
  indexNames: string[],
  table: Scope,
  file: FileContext,
): ChoiceRule {
  const outer = extend(table, [
    [
      { text: 'next', span },
      { kind: 'next', indexNames },
    ],
  ]);
  const [ranges, scope] = checkRanges(over, NEXT_SLOT + MAX_INDICES, outer, file);
  const holes = parts.filter((part): part is Syntax => typeof part !== 'string');
  return {
    text: t(parts.map((part) => (typeof part === 'string' ? part : `{${holes.indexOf(part)}}`)).join('')),
    values: holes.map((hole) => {
      const typed = lower(hole, 'number', scope, file);
      const isCharacter = typed.type === 'character';
      return { expr: isCharacter ? typed.expr : expect('number', typed, hole, file), isCharacter };
    }),
    ranges,
    test: over.where ? lowerAs('condition', over.where, scope, file) : constant(true, span),
  };
}
