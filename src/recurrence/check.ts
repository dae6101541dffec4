import { t } from '@vscode/l10n';
import { components } from './components';
import { checkDefinition, isAttribute, layoutOf } from './definition';
import { nodesOf, tablesReadBy } from './expression';
import { lower } from './lower';
import { BUILT_IN_NAMES, declareNames, isTable } from './names';
import { parseStatements } from './parse';
import type { Definition, Problem } from './problem';
import { extend, TOP_LEVEL, type FileContext } from './scope';
import type { Diagnostic, Of, Statement, TextKey } from './syntax';
import { WALL_SYMBOLS } from './walls';

const MAX_DEFINITIONS = 100;

/** A file has either a problem or diagnostics. */
export interface Checked {
  problem: Problem | undefined;
  diagnostics: Diagnostic[];
}

export function checkProblem(id: string, source: string): Checked {
  const statements = parseStatements(source);
  if (!Array.isArray(statements)) return { problem: undefined, diagnostics: [statements] };

  const diagnostics = new Map<number, Diagnostic>();
  const file: FileContext = {
    globals: new Map(BUILT_IN_NAMES),
    // A function is checked at each call, so one mistake can be met many times.
    report: (message, span) =>
      void (diagnostics.has(span.start) || diagnostics.set(span.start, { message, span })),
    slotCount: 0,
    nodeCount: 0,
    depth: 0,
  };
  declareNames(statements, file);
  const definitions = checkDefinitions(statements, file);
  const problem = { id, source, ...describe(id, statements), ...connect(definitions, file) };
  const readsSymbols = checkSymbols(definitions, problem.wall, file);

  const found = [...diagnostics.values()].sort((a, b) => a.span.start - b.span.start);
  return { problem: found.length ? undefined : { ...problem, readsSymbols }, diagnostics: found };
}

function checkDefinitions(statements: Statement[], file: FileContext): Definition[] {
  const tables: [Of<Statement, 'table'>, Statement[]][] = [];
  let attributes: Statement[] | undefined;
  for (const statement of statements) {
    if (isAttribute(statement)) {
      if (attributes) attributes.push(statement);
      else file.report(t('This line describes a table, so it goes right under one.'), statement.span);
    } else if (statement.kind === 'table' && isTable(statement)) {
      tables.push([statement, (attributes = [])]);
    } else if (statement.kind === 'table' || statement.kind === 'function') {
      checkAlone(statement, file);
      attributes = undefined;
    }
  }
  if (tables.length > MAX_DEFINITIONS) {
    file.report(
      t('A file may define {0} tables and values at most.', MAX_DEFINITIONS),
      tables[MAX_DEFINITIONS][0].name.span,
    );
    return [];
  }
  return tables.map(([table, attributes]) => checkDefinition(table, attributes, file));
}

/** Finds the mistakes in a function that nothing calls yet. */
function checkAlone(statement: Of<Statement, 'function' | 'table'>, file: FileContext): void {
  const params = statement.kind === 'function' ? statement.params : [];
  const scope = extend(
    TOP_LEVEL,
    params.map((name) => [
      name,
      { kind: 'argument', syntax: { kind: 'none', span: name.span }, scope: TOP_LEVEL },
    ]),
  );
  lower(statement.body, 'any', scope, file);
}

function connect(
  definitions: Definition[],
  file: FileContext,
): Pick<Problem, 'definitions' | 'answer' | 'groups'> {
  const answer = definitions.findIndex(({ name }) => name === 'answer');
  if (answer < 0 || definitions[answer].sizes.length) {
    const span = definitions.at(answer)?.nameSpan ?? { start: 0, end: 0 };
    file.report(t('The file needs a line “answer = …”.'), span);
  }
  const groups = components([...definitions.keys()], (id) =>
    tablesReadBy([definitions[id].body, ...layoutOf(definitions[id])]),
  );
  for (const group of groups) {
    for (const expr of group.flatMap((id) => layoutOf(definitions[id]))) {
      if (tablesReadBy([expr]).some((id) => group.includes(id))) {
        file.report(
          t('This must be known before the table is filled, but it depends on the table.'),
          expr.span,
        );
      }
    }
  }
  return { definitions, answer, groups };
}

/** Tells whether the recurrence names any symbol, and reports those that it can never meet. */
function checkSymbols(definitions: Definition[], wall: Problem['wall'], file: FileContext): boolean {
  let found = false;
  for (const node of definitions.flatMap(({ body }) => nodesOf(body))) {
    if (node.kind !== 'constant' || typeof node.value !== 'string') continue;
    found = true;
    if (typeof wall === 'number' && WALL_SYMBOLS.has(node.value)) {
      file.report(
        t('With “wall: {0}”, this symbol is read as a number, so no cell holds it.', wall),
        node.span,
      );
    }
  }
  return found;
}

function describe(
  id: string,
  statements: Statement[],
): Omit<Problem, 'id' | 'source' | 'readsSymbols' | keyof ReturnType<typeof connect>> {
  const all = <Kind extends Statement['kind']>(kind: Kind): Of<Statement, Kind>[] =>
    statements.filter((statement): statement is Of<Statement, Kind> => statement.kind === kind);
  const text = (key: TextKey): string | undefined =>
    all('text').findLast((field) => field.key === key)?.value || undefined;
  const prose = (key: TextKey): string | undefined => text(key) && t(text(key)!);
  return {
    title: prose('title') ?? id,
    judges: text('judges'),
    about: prose('about'),
    hints: (text('hints') ?? '').split(/\s*,\s*/).filter(Boolean),
    example: text('example'),
    says: prose('says'),
    otherwise: prose('otherwise'),
    shape: all('shape').at(-1)?.shape,
    cells: all('cells').at(-1)?.allowed,
    wall: all('wall').at(-1)?.wall,
    params: all('param').map(({ name, preset, limits }) => ({
      name: name.text,
      preset: preset ?? undefined,
      ...(limits ?? { low: -Infinity, high: Infinity }),
    })),
  };
}
