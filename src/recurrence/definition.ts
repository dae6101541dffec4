import { t } from '@vscode/l10n';
import { checkChoice } from './conditions';
import { constant, nodesOf, type Expr } from './expression';
import { expect, lower, lowerAs } from './lower';
import { MAX_INDICES, type Definition } from './problem';
import { extend, TOP_LEVEL, type FileContext, type Scope } from './scope';
import { isField, type Of, type Statement, type Syntax } from './syntax';

const WALKER_NAMES = ['r1', 'c1', 'r2', 'c2'];

export function isAttribute(statement: Statement): boolean {
  return (
    ['at', 'covers', 'running', 'chooses', 'orders'].includes(statement.kind) || isField(statement, 'means')
  );
}

/** Checks a table or scalar together with the attributes that stand under it. */
export function checkDefinition(
  table: Of<Statement, 'table'>,
  attributes: Statement[],
  file: FileContext,
): Definition {
  const { name, indices, span } = table;
  const scope = extend(
    TOP_LEVEL,
    indices.map((index, slot) => [index.name, { kind: 'variable', slot }]),
  );
  const number = (syntax: Syntax): Expr => lowerAs('number', syntax, scope, file);
  file.slotCount = indices.length + 1;
  if (indices.length > MAX_INDICES)
    file.report(t('A table may have {0} indices at most.', MAX_INDICES), name.span);

  const definition: Definition = {
    name: name.text,
    span,
    nameSpan: name.span,
    indexNames: indices.map((index) => index.name.text),
    sizes: indices.map(({ size }) => number(size)),
    body: name.text === 'answer' ? answerOf(table.body, scope, file) : number(table.body),
    syntax: table.body,
    means: undefined,
    at: undefined,
    covers: undefined,
    running: undefined,
    chooses: [],
    orders: [],
  };
  for (const node of definition.sizes.flatMap((size) => nodesOf(size))) {
    if (node.kind === 'variable' && node.slot < indices.length) {
      file.report(
        t('A size cannot use an index. Give the greatest size, and “none” past the end.'),
        node.span,
      );
    }
  }

  for (const attribute of attributes) {
    if (attribute.kind === 'text') definition.means = t(attribute.value);
    if (attribute.kind === 'covers') definition.covers = attribute.corners.map(number);
    if (attribute.kind === 'chooses')
      definition.chooses.push(checkChoice(attribute, definition.indexNames, scope, file));
    if (attribute.kind === 'orders') {
      for (const { text, span } of attribute.orders.flat()) {
        if (![...definition.indexNames, ...WALKER_NAMES].includes(text))
          file.report(t('An order lists the table’s indices, or r1, c1, r2 and c2 for its walkers.'), span);
      }
      definition.orders.push(...attribute.orders.map((order) => order.map(({ text }) => text)));
    }
    if (attribute.kind === 'at') {
      definition.at = attribute.walkers.map(({ place, label, backward }) => ({
        place: place.map(number),
        label: label === null ? undefined : t(label),
        backward,
      }));
    }
    if (attribute.kind === 'running') {
      const inner = extend(scope, [
        [
          { text: 'before', span },
          { kind: 'variable', slot: indices.length },
        ],
      ]);
      definition.running = {
        label: t(attribute.label),
        body: lowerAs('number', attribute.body, inner, file),
      };
    }
  }
  return definition;
}

/** A condition as the answer gives 1 for yes and 0 for no. */
function answerOf(syntax: Syntax, scope: Scope, file: FileContext): Expr {
  const typed = lower(syntax, 'number', scope, file);
  if (typed.type !== 'condition') return expect('number', typed, syntax, file);
  file.isYesNo = true;
  const { span } = syntax;
  return { kind: 'if', args: [typed.expr, constant(1, span), constant(0, span)], span };
}

/** The expressions that must be known before the table is filled. */
export function layoutOf({ sizes, at }: Definition): Expr[] {
  return [...sizes, ...(at ?? []).flatMap(({ place }) => place)];
}
