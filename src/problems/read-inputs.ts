// Reads what a problem declares from a site and the code around it.
import { t } from '@vscode/l10n';
import type { Span } from '../basics';
import { findGrid } from '../input/find';
import type { FoundGrid } from '../input/grid';
import type { Inputs } from '../input/inputs';
import { BrokenGrid, noGrid, notFollowed, shorten } from '../input/refusals';
import { changeOf, literalOf, readExpression } from '../input/sequence/expression';
import type { InputText, Written } from '../input/sequence/texts';
import type { Site } from '../input/site';
import type { Input, Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import type { Work } from '../work';
import { Binder, type Binding, isComplete } from './bind';
import { mapAt } from './grid-at';
import { type Argument, hasWalls, signaturesOf } from './signature';
import { readStdin } from './stdin';

export type { InputText };

/** An input that the text does not give. */
export interface MissingInput {
  name: string;
  /** A translated sentence, where the text has the input but computes it in a way that cannot be followed. */
  reason?: string;
  span?: Span;
}

/** A problem's inputs as they stand in a text. */
export interface FoundInputs {
  inputs: Inputs;
  /** By name. An integer that is computed, as by `m + 1`, has none. */
  texts: Map<string, InputText>;
  /** The problem's grid, if it has one. */
  grid: FoundGrid | undefined;
  /** Covers the grid, or else the lists, strings and numbers that were read. */
  span: Span;
  /** The choices that the reader made, as translated sentences. */
  notes: string[];
  /** In the problem's order. An integer with a preset is here only if it has a `reason`. */
  missing: MissingInput[];
}

const STRENGTHS = ['named', 'placed', 'loose'];

/** The best way in which a value at the site takes part in the problem's inputs. */
export function bindingAt(problem: Problem, { values }: Site): Binding | undefined {
  const signatures = signaturesOf(problem).filter((signature) => !hasWalls(signature));
  const bindings = values.flatMap((value) => [...new Binder(problem, value).bindings(signatures)]);
  // Among the values of a whole text the names decide. For one value, a call comes before the variables near it.
  const rank = (binding: Binding): number =>
    (isComplete(binding) ? 0 : 100 - 10 * binding.match.size) +
    (values.length > 1 || binding.strength === 'loose' ? STRENGTHS.indexOf(binding.strength) : 0);
  return bindings.sort((a, b) => rank(a) - rank(b))[0];
}

/** Collects the inputs as they are read. */
class Reading {
  readonly values = new Map<string, Written>();
  readonly unread = new Map<string, MissingInput>();
  readonly notes: string[] = [];
  grid?: FoundGrid;
  span?: Span;

  constructor(
    private readonly problem: Problem,
    private readonly site: Site,
  ) {}

  setGrid(grid: FoundGrid): void {
    this.grid = grid;
    this.values.set(this.problem.grid!, { value: grid.grid, text: grid });
    this.notes.unshift(...grid.notes);
  }

  *add({ name, kind }: Input, { code, node, isOwn }: Argument): Work<void> {
    const { site } = this;
    const isSelected = ({ start, end }: Span): boolean =>
      !!site.isSelected && start >= site.bounds!.start && end <= site.bounds!.end;
    const literal = kind === 'int' ? undefined : literalOf(code, node)?.literal;
    if (kind === 'grid') {
      const grid = literal && (yield* findGrid(site.source.text, literal.start, site.source.languageId));
      if (grid) this.setGrid(grid);
      return;
    }
    const change = literal && changeOf(code, node);
    const isChanged = change && (!isSelected(literal) || isSelected(change));
    const span = { start: (change ?? node).start, end: (change ?? node).end };
    if (isChanged && isOwn) throw notFollowed(code.textOf(change), span);
    const written = isChanged ? undefined : yield* readExpression(code, node, name, kind);
    const reason = t('The value of {0} cannot be told from “{1}”.', name, shorten(code.textOf(span), 60));
    if (written) this.values.set(name, written);
    else this.unread.set(name, { name, reason, span });
  }

  result(): FoundInputs {
    const { values, grid, notes, problem } = this;
    const texts = new Map([...values].flatMap(([name, { text }]) => (text ? [[name, text] as const] : [])));
    const all = [...texts].map(([name, { span }]) => ({
      span,
      isInteger: typeof values.get(name)!.value === 'number',
    }));
    const spans = (
      all.some(({ isInteger }) => !isInteger) ? all.filter(({ isInteger }) => !isInteger) : all
    ).map(({ span }) => span);
    const covering =
      spans.length > 0
        ? {
            start: Math.min(...spans.map(({ start }) => start)),
            end: Math.max(...spans.map(({ end }) => end)),
          }
        : this.site.span;
    const missing = problem.inputs
      .filter(({ name }) => !values.has(name))
      .flatMap(
        (input) =>
          this.unread.get(input.name) ??
          (input.kind === 'int' && input.preset !== undefined ? [] : { name: input.name }),
      );
    const inputs = Object.fromEntries([...values].map(([name, { value }]) => [name, value]));
    return { inputs, texts, grid, span: grid?.span ?? this.span ?? covering, notes, missing };
  }
}

/** Whether the grid reader alone makes sense of the problem's standard input: it has only a grid and its size. */
export function hasPlainStdin({ grid, conventions }: Problem): boolean {
  const names = conventions.flatMap(({ stdin }) => stdin?.flat().flatMap((item) => item.names) ?? []);
  return grid !== undefined && names.every((name) => [grid, 'rows', 'cols'].includes(name));
}

/** A row or a column of numbers with no brackets, for a problem that takes one list. */
function listOfLine({ inputs }: Problem, { grid: found }: Site): [string, Written] | undefined {
  const [list, another] = inputs.filter(({ kind }) => kind === 'list');
  if (!found || !list || another || found.grid.symbols || found.grid.rows > 1) return undefined;
  return [list.name, { value: found.grid, text: found }];
}

/** Throws a Refusal for broken input, and where the site holds none of the problem's inputs. */
export function* readInputs(problem: Problem, site: Site): Work<FoundInputs> {
  const reading = new Reading(problem, site);
  const stdin =
    hasPlainStdin(problem) && (site.grid || site.fault instanceof BrokenGrid)
      ? undefined
      : yield* readStdin(problem, site);
  if (stdin && !(stdin instanceof Refusal)) {
    for (const [name, written] of stdin.values) reading.values.set(name, written);
    reading.notes.push(...stdin.notes);
    return Object.assign(reading, { grid: stdin.grid, span: stdin.span }).result();
  }
  if (problem.grid !== undefined) {
    if (site.fault instanceof BrokenGrid) throw site.fault;
    const grid = (yield* mapAt(site, problem))?.outcome ?? site.grid;
    if (grid instanceof Refusal) throw grid;
    if (grid) reading.setGrid(grid);
  }
  const isWhole = problem.inputs.every(({ name }) => reading.values.has(name));
  const binding = isWhole ? undefined : bindingAt(problem, site);
  if (stdin && (!binding || !isComplete(binding) || site.values[0].kind !== 'string') && !reading.grid)
    throw stdin;
  for (const [parameter, arg] of binding?.match ?? []) {
    const input = problem.inputs.find(({ name }) => name === parameter.name);
    if (input && !reading.values.has(input.name)) yield* reading.add(input, arg);
  }
  reading.notes.push(...(binding?.notes ?? []));
  if (problem.grid !== undefined && !reading.grid) throw site.fault ?? noGrid(site.span);

  const line = reading.values.size === 0 ? listOfLine(problem, site) : undefined;
  if (line) reading.values.set(...line);
  const hasPart = site.values.some(({ kind }) => problem.inputs.some((input) => input.kind === kind));
  if (reading.values.size + reading.unread.size > 0 || hasPart) return reading.result();
  const names = problem.inputs.map(({ name }) => name).join(', ');
  throw new Refusal('no-input', t('{0} takes {1}, and none of that was found.', problem.title, names), {
    span: site.span,
  });
}
