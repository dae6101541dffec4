import { t } from '@vscode/l10n';
import { components } from './components';
import { checkCondition } from './conditions';
import { checkConventions } from './conventions';
import { checkDefinition, isAttribute, layoutOf } from './definition';
import { describe } from './description';
import { nodesOf, tablesReadBy } from './expression';
import { bindingsOf, checkInputs, inputsOf } from './inputs';
import { lower } from './lower';
import { declareNames, isTable } from './names';
import { parseStatements } from './parse';
import type { Condition, Definition, NamedExpression, Problem } from './problem';
import { extend, TOP_LEVEL, type FileContext } from './scope';
import { isField, statementsOf, type Diagnostic, type Of, type Statement } from './syntax';
import { WALL_SYMBOLS } from './walls';

const MAX_DEFINITIONS = 100;
const MAX_VARIANTS = 8;

/** A file has either a problem or diagnostics. */
export interface Checked {
  problem: Problem | undefined;
  diagnostics: Diagnostic[];
}

/** What a variant has of its own. */
type Recurrence = Pick<
  Problem,
  'definitions' | 'functions' | 'answer' | 'groups' | 'isYesNo' | 'readsSymbols'
>;

export function checkProblem(id: string, source: string): Checked {
  const statements = parseStatements(source);
  if (!Array.isArray(statements)) return { problem: undefined, diagnostics: [statements] };

  const diagnostics = new Map<number, Diagnostic>();
  const inputs = inputsOf(statements, source);
  const description = describe(id, statements);
  function contextOf(part: Statement[]): FileContext {
    const file: FileContext = {
      globals: new Map(),
      // A function is checked at each call, so one mistake can be met many times.
      report: (message, span) =>
        void (diagnostics.has(span.start) || diagnostics.set(span.start, { message, span })),
      slotCount: 0,
      nodeCount: 0,
      depth: 0,
      isYesNo: false,
    };
    declareNames(bindingsOf(inputs), part, file);
    return file;
  }

  const [main, ...variants] = partsOf(statements);
  const file = contextOf(main);
  const header = { id, source, ...description, ...checkInputs(inputs, statements, file) };
  const problem: Problem = {
    ...header,
    ...checkRecurrence(main, description.wall, file),
    requirements: checkRequirements(statements, file),
    conventions: checkConventions(statements, header, file),
    variants: [],
  };
  if (variants.length > MAX_VARIANTS)
    file.report(t('A file may have {0} variants at most.', MAX_VARIANTS), variants[MAX_VARIANTS][0].span);
  problem.variants = variants.slice(0, MAX_VARIANTS).map((part) => ({
    name: t((part[0] as Of<Statement, 'text'>).value),
    problem: { ...problem, conventions: [], ...checkRecurrence(part, description.wall, contextOf(part)) },
  }));

  const found = [...diagnostics.values()].sort((a, b) => a.span.start - b.span.start);
  return { problem: found.length ? undefined : problem, diagnostics: found };
}

/** The statements before the first `variant:`, and then those of each variant, from that line on. */
function partsOf(statements: Statement[]): Statement[][] {
  const parts: Statement[][] = [[]];
  for (const statement of statements) {
    if (isField(statement, 'variant')) parts.push([]);
    parts.at(-1)!.push(statement);
  }
  return parts;
}

function checkRequirements(statements: Statement[], file: FileContext): Condition[] {
  return statementsOf(statements, 'require').flatMap(({ condition, message, span }) => {
    const conditions = checkCondition(condition, message === null ? undefined : t(message), file);
    if (
      tablesReadBy(
        conditions.flatMap(({ test, ranges }) => [test, ...ranges.flatMap(({ low, high }) => [low, high])]),
      ).length
    )
      file.report(t('“require” is tested before anything is solved, so it may read only the inputs.'), span);
    return conditions;
  });
}

function checkRecurrence(statements: Statement[], wall: Problem['wall'], file: FileContext): Recurrence {
  const tables: [Of<Statement, 'table'>, Statement[]][] = [];
  const functions: NamedExpression[] = [];
  let above: Statement[] | NamedExpression | undefined;
  for (const statement of statements) {
    if (isAttribute(statement)) {
      if (Array.isArray(above)) above.push(statement);
      else if (above && isField(statement, 'means')) above.means = t(statement.value);
      else file.report(t('This line describes a table, so it goes right under one.'), statement.span);
    } else if (statement.kind === 'table' && isTable(statement)) {
      tables.push([statement, (above = [])]);
    } else if (statement.kind === 'table' || statement.kind === 'function') {
      functions.push((above = checkFunction(statement, file)));
    }
  }
  if (tables.length > MAX_DEFINITIONS) {
    file.report(
      t('A file may define {0} tables and values at most.', MAX_DEFINITIONS),
      tables[MAX_DEFINITIONS][0].name.span,
    );
    return { definitions: [], functions, answer: 0, groups: [], isYesNo: false, readsSymbols: false };
  }
  const definitions = tables.map(([table, attributes]) => checkDefinition(table, attributes, file));
  const start =
    statements[0] && isField(statements[0], 'variant') ? statements[0].span : { start: 0, end: 0 };
  const answer = definitions.findIndex(({ name }) => name === 'answer');
  if (answer < 0 || definitions[answer].sizes.length)
    file.report(t('The file needs a line “answer = …”.'), definitions.at(answer)?.nameSpan ?? start);
  const readsSymbols = checkSymbols(definitions, wall, file);
  return {
    definitions,
    functions,
    answer,
    groups: groupsOf(definitions, file),
    isYesNo: file.isYesNo,
    readsSymbols,
  };
}

/** Finds the mistakes in a function that nothing calls yet. */
function checkFunction(statement: Of<Statement, 'function' | 'table'>, file: FileContext): NamedExpression {
  const params = statement.kind === 'function' ? statement.params : [];
  const scope = extend(
    TOP_LEVEL,
    params.map((name) => [
      name,
      { kind: 'argument', syntax: { kind: 'none', span: name.span }, scope: TOP_LEVEL },
    ]),
  );
  lower(statement.body, 'any', scope, file);
  return {
    name: statement.name.text,
    params: params.map(({ text }) => text),
    syntax: statement.body,
    means: undefined,
  };
}

function groupsOf(definitions: Definition[], file: FileContext): number[][] {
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
  return groups;
}

/** Tells whether the recurrence names any symbol, and reports those that it can never meet. */
function checkSymbols(definitions: Definition[], wall: Problem['wall'], file: FileContext): boolean {
  let found = false;
  for (const node of definitions.flatMap(({ body }) => nodesOf(body))) {
    if (node.kind !== 'constant' || typeof node.value !== 'string') continue;
    found = true;
    if (/\d/.test(node.value))
      file.report(t('A digit in a grid is a number, so it needs no quotes.'), node.span);
    if (typeof wall === 'number' && WALL_SYMBOLS.has(node.value)) {
      file.report(
        t('With “wall: {0}”, this symbol is read as a number, so no cell holds it.', wall),
        node.span,
      );
    }
  }
  return found;
}
