import { t } from '@vscode/l10n';
import { ARITHMETIC, REDUCTIONS } from './expression';
import type { Binding, FileContext } from './scope';
import type { Name, Of, Statement } from './syntax';

export const BUILT_IN_NAMES: ReadonlyMap<string, Binding> = new Map<string, Binding>([
  ['grid', { kind: 'grid' }],
  ['rows', { kind: 'input' }],
  ['cols', { kind: 'input' }],
  ...[...REDUCTIONS, 'abs'].map((name): [string, Binding] => [name, { kind: 'built-in' }]),
]);

/** Tables hold numbers, so a scalar that names a symbol or a condition is written out like a function. */
export function isTable({ name, indices, body }: Of<Statement, 'table'>): boolean {
  if (indices.length || name.text === 'answer') return true;
  if (body.kind === 'unary') return body.op !== 'not';
  if (body.kind === 'binary') return [...ARITHMETIC, '??'].includes(body.op);
  return body.kind !== 'symbol';
}

/** Enters every name that the file defines, so that their order does not matter. */
export function declareNames(statements: Statement[], file: FileContext): void {
  let id = 0;
  for (const statement of statements) {
    if (!('name' in statement)) continue;
    const { name } = statement;
    if (BUILT_IN_NAMES.has(name.text))
      file.report(t('“{0}” is built in. Choose another name.', name.text), name.span);
    else if (file.globals.has(name.text)) reportRepeat(name, file);

    let binding: Binding = { kind: 'input' };
    if (statement.kind === 'table' && isTable(statement))
      binding = { kind: 'table', id: id++, indexCount: statement.indices.length };
    else if (statement.kind !== 'param')
      binding = { kind: 'function', params: localsOf(statement), body: statement.body };
    if (!file.globals.has(name.text)) file.globals.set(name.text, binding);

    localsOf(statement).forEach((local, at, locals) => {
      if (locals.findIndex(({ text }) => text === local.text) < at) reportRepeat(local, file);
    });
  }
}

function localsOf(statement: Statement): Name[] {
  if (statement.kind === 'table') return statement.indices.map(({ name }) => name);
  return statement.kind === 'function' ? statement.params : [];
}

function reportRepeat({ text, span }: Name, file: FileContext): void {
  file.report(t('“{0}” is defined twice.', text), span);
}
