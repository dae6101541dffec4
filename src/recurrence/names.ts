import { t } from '@vscode/l10n';
import { ARITHMETIC, REDUCTIONS } from './expression';
import type { Binding, FileContext } from './scope';
import type { Name, Of, Statement } from './syntax';

const RESERVED = [...REDUCTIONS, 'abs'];
/** A file may take the name `digit` for something of its own. */
export const BUILT_IN_FUNCTIONS = [...RESERVED, 'digit'];
const GRID_NAMES = ['grid', 'rows', 'cols'];

/** Tables hold numbers, so a scalar that names a symbol or a condition is written out like a function. */
export function isTable({ name, indices, body }: Of<Statement, 'table'>): boolean {
  if (indices.length || name.text === 'answer') return true;
  if (body.kind === 'unary') return body.op !== 'not';
  if (body.kind === 'binary') return [...ARITHMETIC, '??'].includes(body.op);
  return body.kind !== 'symbol';
}

/** Enters the inputs and every name that the file defines, so that their order does not matter. */
export function declareNames(inputs: [Name, Binding][], statements: Statement[], file: FileContext): void {
  function declare(name: Name, binding: Binding): void {
    const isTaken = file.globals.has(name.text);
    if (RESERVED.includes(name.text) || (isTaken && GRID_NAMES.includes(name.text)))
      file.report(t('“{0}” is built in. Choose another name.', name.text), name.span);
    else if (isTaken) reportRepeat(name, file);
    else file.globals.set(name.text, binding);
  }

  for (const input of inputs) declare(...input);
  let id = 0;
  for (const statement of statements) {
    if (statement.kind !== 'table' && statement.kind !== 'function') continue;
    const locals = statement.kind === 'table' ? statement.indices.map(({ name }) => name) : statement.params;
    declare(
      statement.name,
      statement.kind === 'table' && isTable(statement)
        ? { kind: 'table', id: id++, indexCount: locals.length }
        : { kind: 'function', params: locals, body: statement.body },
    );
    const seen = new Set<string>();
    for (const local of locals) if (seen.size === seen.add(local.text).size) reportRepeat(local, file);
  }
  for (const name of BUILT_IN_FUNCTIONS)
    if (!file.globals.has(name)) file.globals.set(name, { kind: 'built-in' });
}

function reportRepeat({ text, span }: Name, file: FileContext): void {
  file.report(t('“{0}” is defined twice.', text), span);
}
