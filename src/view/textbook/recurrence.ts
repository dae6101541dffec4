// A table's recurrence as a textbook would give it: one case to a line, and every name explained.
import { t } from '@vscode/l10n';
import type { Recurrence } from '../../protocol';
import type { Problem } from '../../recurrence/problem';
import type { Syntax } from '../../recurrence/syntax';
import { showValue } from '../../solve/explain/explain';
import type { Trace } from '../../solve/explain/trace';
import type { Entry, Solution, Table } from '../../solve/solution';
import { caseOf, casesOf, needsAnyRead, readsIn, type Case } from './cases';
import { LATEX, PLAIN, printFormula, type Notation } from './notation';
import { syntaxNodes } from './syntax-tree';
import { whenOf } from './when';

const known = new WeakMap<Table, { cases: Case[]; recurrence: Recurrence }>();

export function recurrenceOf(solution: Solution, table: Table): Recurrence {
  return writtenOut(solution, table).recurrence;
}

/** The place among its recurrence's cases of the one that applies to the entry. */
export function caseFor(solution: Solution, entry: Entry, trace: Trace): number {
  return caseOf(solution, writtenOut(solution, entry.table).cases, entry, trace);
}

function writtenOut(solution: Solution, table: Table): { cases: Case[]; recurrence: Recurrence } {
  if (known.has(table)) return known.get(table)!;
  const { problem } = solution;
  const cases = casesOf(problem, problem.definitions[table.id]);
  const linesIn = (notation: Notation): Recurrence['cases'] =>
    cases.map((one) => ({
      value: printFormula(one.value, notation),
      when: whenOf(problem, table, one, notation) ?? (cases.length > 1 ? t('otherwise') : ''),
    }));
  const lines = linesIn(PLAIN);
  // A test such as `r == rows-1` has been put into words.
  const isSaid = (name: string): boolean =>
    !['rows', 'cols'].includes(name) || JSON.stringify(lines).includes(name);
  const recurrence = {
    entry: headOf(table, PLAIN),
    means: table.means ?? null,
    cases: lines,
    notes: notesOn(problem, cases, PLAIN),
    names: namesIn(solution, table, isSaid),
    latex: latexOf(headOf(table, LATEX), linesIn(LATEX), notesOn(problem, cases, LATEX)),
  };
  known.set(table, { cases, recurrence });
  return { cases, recurrence };
}

function headOf({ name, indexNames }: Pick<Table, 'name' | 'indexNames'>, notation: Notation): string {
  return notation.name(name) + (indexNames.length ? `[${indexNames.map(notation.name).join(', ')}]` : '');
}

function latexOf(head: string, cases: Recurrence['cases'], notes: string[]): string {
  const lines = cases.map(({ value, when }) => `  ${value} & ${LATEX.words(when)}`).join(' \\\\\n');
  const formula = `${head} = ${cases.length > 1 ? `\\begin{cases}\n${lines}\n\\end{cases}` : cases[0].value}`;
  if (!notes.length) return formula;
  return `\\begin{gathered}\n${[formula, ...notes.map(LATEX.words)].join(' \\\\\n')}\n\\end{gathered}`;
}

/** What stands in for a missing entry, unless a base case has said so. */
function notesOn(problem: Problem, cases: Case[], notation: Notation): string[] {
  const standIns = new Map<string, Set<string>>();
  let leavesOut = false;
  cases.forEach(({ value, tests }, at) => {
    const reads = readsIn(problem, value).length;
    const hasBase = cases[at - 1]?.baseOf !== undefined;
    for (const node of [value, ...tests].flatMap(syntaxNodes)) {
      leavesOut ||=
        node.kind === 'call' &&
        ['min', 'max', 'sum'].includes(node.name.text) &&
        node.args.some((arg) => !(arg.kind === 'binary' && arg.op === '??') && readsIn(problem, arg).length);
      if (node.kind !== 'binary' || node.op !== '??') continue;
      if (hasBase && readsIn(problem, node.left).length === reads && needsAnyRead(problem, node.left))
        continue;
      const [missing, standIn] = [node.left, node.right].map((side) =>
        notation.formula(printFormula(side, notation)),
      );
      standIns.set(standIn, (standIns.get(standIn) ?? new Set<string>()).add(missing));
    }
  });
  return [
    ...[...standIns].map(([standIn, missing]) =>
      t('Take {0} for {1} where that does not exist.', standIn, [...missing].join(', ')),
    ),
    ...(leavesOut ? [t('A term is left out if its entry does not exist.')] : []),
  ];
}

/** The other tables, functions, constants and lengths that the table's recurrence names. */
function namesIn(solution: Solution, table: Table, isSaid: (name: string) => boolean): Recurrence['names'] {
  const { problem, params, all } = solution;
  const names = new Map<string, Recurrence['names'][number]>();
  function visit(syntax: Syntax, own: string[]): void {
    const nodes = syntaxNodes(syntax);
    const bound = nodes.flatMap((node) =>
      node.kind === 'call' && node.over ? node.over.ranges.map(({ name }) => name.text) : [],
    );
    for (const node of nodes) {
      const name = 'name' in node ? node.name.text : table.name;
      if (name === table.name || own.includes(name) || bound.includes(name) || names.has(name)) continue;
      const called = problem.functions.find((other) => other.name === name);
      const defined = all[problem.definitions.findIndex((other) => other.name === name)];
      if (called) {
        names.set(name, {
          name: `${name}(${called.params.join(', ')})`,
          means: called.means ?? `= ${spelt(called.syntax)}`,
        });
        if (!called.means) visit(called.syntax, called.params);
      } else if (defined?.sizes.length) {
        names.set(name, { name: headOf(defined, PLAIN), means: defined.means ?? t('Another table.') });
      } else if (defined) {
        // A scalar that is made of entries would give them away during a practice.
        const { syntax } = problem.definitions[defined.id];
        const value = readsIn(problem, syntax).length ? spelt(syntax) : showValue(defined.get(0));
        names.set(name, { name: `${name} = ${value}`, means: defined.means ?? '' });
      } else if (Object.hasOwn(params, name) && (isSaid(name) || own !== table.indexNames)) {
        names.set(name, {
          name: `${name} = ${showValue(params[name])}`,
          means: meaningOfNumber(problem, name),
        });
      }
    }
  }
  visit(problem.definitions[table.id].syntax, table.indexNames);
  return [...names.values()];
}

function spelt(syntax: Syntax): string {
  const standIns = syntaxNodes(syntax).flatMap((node) =>
    node.kind === 'binary' && node.op === '??'
      ? t(
          'Take {0} for {1} where that does not exist.',
          printFormula(node.right, PLAIN),
          printFormula(node.left, PLAIN),
        )
      : [],
  );
  return [printFormula(syntax, PLAIN), standIns.join(' ')].filter(Boolean).join('. ');
}

function meaningOfNumber({ inputs }: Problem, name: string): string {
  const lists = inputs.filter((input) => 'length' in input && input.length === name);
  if (lists.length) return t('The length of {0}.', lists.map((list) => list.name).join(', '));
  if (inputs.some((input) => input.name === name)) return t('Given in the input.');
  return name === 'rows' ? t('The number of rows.') : t('The number of columns.');
}
