// A definition, taken apart into cases of which the first that fits applies.
import { nodesOf, REDUCTIONS, type Expr } from '../../recurrence/expression';
import type { Definition, Problem } from '../../recurrence/problem';
import type { Of, Syntax } from '../../recurrence/syntax';
import { settingOf, specialise } from '../../solve/analyse/specialise';
import type { Trace } from '../../solve/explain/trace';
import { type Entry, type Solution } from '../../solve/solution';
import { childrenOf, mapChildren, replaced, simplified, syntaxNodes } from './syntax-tree';

export interface Case {
  value: Syntax;
  /** The tests that must hold. Those that must fail are told by the cases before. */
  tests: Syntax[];
  /** For a base case: the expression whose reads have all come to nothing. */
  baseOf: Syntax | undefined;
}

/** Past this many, a nested `if` stays in its line. */
const MOST_CASES = 24;

export function casesOf(problem: Problem, { syntax }: Definition): Case[] {
  const cases: Case[] = [];
  let forks = 0;
  function add(value: Syntax, tests: Syntax[]): void {
    const fork = value.kind === 'if' ? value : forks < MOST_CASES ? forkIn(problem, value) : undefined;
    if (fork) {
      forks++;
      add(replaced(value, fork, fork.yes), [...tests, fork.test]);
      return add(replaced(value, fork, fork.no), tests);
    }
    const base = tests.length ? undefined : baseValue(problem, value);
    if (base) cases.push({ value: base, tests, baseOf: value });
    cases.push({ value: simplified(value), tests, baseOf: undefined });
  }
  add(syntax, []);
  return cases;
}

/** The reads of tables, and the calls of functions that read one. */
export function readsIn(problem: Problem, syntax: Syntax): Of<Syntax, 'index' | 'call'>[] {
  return syntaxNodes(syntax).filter((node) => isRead(problem, node));
}

/** True of `min(t[i-1], t[i-2])`, which has a value as soon as one read has, and false of `t[i-1] + t[i-2]`. */
export function needsAnyRead(problem: Problem, node: Syntax): boolean {
  const isReduction = node.kind === 'call' && REDUCTIONS.some((name) => name === node.name.text);
  return isReduction ? node.args.every((arg) => needsAnyRead(problem, arg)) : isRead(problem, node);
}

function isRead(problem: Problem, node: Syntax): node is Of<Syntax, 'index' | 'call'> {
  if (node.kind === 'index') return problem.definitions.some(({ name }) => name === node.name.text);
  const called = node.kind === 'call' && problem.functions.find(({ name }) => name === node.name.text);
  return !!called && readsIn(problem, called.syntax).length > 0;
}

/** The first `if` that decides which entries are read. One in a range or a function's argument stays there. */
function forkIn(problem: Problem, node: Syntax): Of<Syntax, 'if'> | undefined {
  if (node.kind === 'if') return readsIn(problem, node).length ? node : undefined;
  if (node.kind === 'index') return undefined;
  if (node.kind === 'call' && (node.over || problem.functions.some(({ name }) => name === node.name.text)))
    return undefined;
  return childrenOf(node).reduce<Of<Syntax, 'if'> | undefined>(
    (fork, child) => fork ?? forkIn(problem, child),
    undefined,
  );
}

/** What the expression comes to where no entry that it reads exists, if that can happen and gives a value. */
function baseValue(problem: Problem, value: Syntax): Syntax | undefined {
  const reads = readsIn(problem, value);
  const isAlwaysThere = ({ kind, args }: Of<Syntax, 'index' | 'call'>): boolean =>
    kind === 'index' &&
    args.every((arg) => arg.kind === 'name') &&
    !syntaxNodes(value).some((node) => node.kind === 'call' && node.over);
  if (!reads.length || reads.some(isAlwaysThere)) return undefined;
  const base = withoutReads(problem, value);
  return base.kind === 'none' || readsIn(problem, base).length ? undefined : base;
}

function withoutReads(problem: Problem, root: Syntax): Syntax {
  const drop = (node: Syntax): Syntax => {
    if (!isRead(problem, node)) return mapChildren(node, drop);
    const called = node.kind === 'call' && problem.functions.find(({ name }) => name === node.name.text);
    return !called || withoutReads(problem, called.syntax).kind === 'none'
      ? { kind: 'none', span: node.span }
      : node;
  };
  return simplified(drop(root));
}

/** The place in `cases` of the one that gave the entry its value. */
export function caseOf(solution: Solution, cases: Case[], entry: Entry, trace: Trace): number {
  const traces = tracesIn(trace);
  const { body } = solution.problem.definitions[entry.table.id];
  const isOf = (test: Syntax, { span }: Expr): boolean =>
    span.start === test.span.start && span.end === test.span.end;
  const constants = new Map(
    solution.all.filter(({ sizes }) => !sizes.length).map(({ id, get }) => [id, get(0)]),
  );
  function holds(test: Syntax): boolean {
    const seen = traces.find(({ expr }) => isOf(test, expr));
    if (seen) return seen.value === true;
    // Either the solver knew it beforehand, or it had no bearing on the value.
    const known = specialise(
      nodesOf(body).find((node) => isOf(test, node))!,
      { ...settingOf(solution), constants },
    );
    return known.kind === 'constant' && known.value === true;
  }
  const tests = cases.flatMap(({ tests }) => tests);
  const hasRead = (node: Trace): boolean =>
    !tests.some((test) => isOf(test, node.expr)) &&
    ((!!node.entry?.table.sizes.length && node.value !== null) || node.args.some(hasRead));
  return cases.findIndex(({ tests, baseOf }) => tests.every(holds) && !(baseOf && hasRead(trace)));
}

function tracesIn(trace: Trace): Trace[] {
  return [trace, ...trace.args.flatMap(tracesIn)];
}
