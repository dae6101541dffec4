import { t } from '@vscode/l10n';
import { nodesOf, type Expr } from './expression';
import { lowerAs } from './lower';
import type { Definition } from './problem';
import { extend, TOP_LEVEL, type FileContext } from './scope';
import type { Of, Statement, Syntax } from './syntax';

const MAX_INDICES = 4;

export function isAttribute(statement: Statement): boolean {
  return (
    ['at', 'covers', 'running'].includes(statement.kind) ||
    (statement.kind === 'text' && statement.key === 'means')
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
    body: number(table.body),
    means: undefined,
    at: undefined,
    covers: undefined,
    running: undefined,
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

/** The expressions that must be known before the table is filled. */
export function layoutOf({ sizes, at }: Definition): Expr[] {
  return [...sizes, ...(at ?? []).flatMap(({ place }) => place)];
}
