// A definition, made into a table for one input.

import { t } from '@vscode/l10n';
import type { Position, Value } from '../../basics';
import type { Grid } from '../../input/grid';
import { nodesOf, tablesReadBy, THE_GRID, type Expr } from '../../recurrence/expression';
import { Refusal } from '../../refusal';
import type { Context } from '../context';
import { compile, type Frame } from '../evaluate';
import { Fault, Meter } from '../limits';
import { isEqual, slotForm, valueOf } from '../linear';
import { indicesOf, type Params, type Rule, type Table } from '../solution';
import { readStore, UNFILLED } from '../store';
import { domainOf } from './domain';
import { goalOf, hasRoutes, replaceModulus } from './goal';
import { placesOf } from './places';
import { generalise, specialise, turn } from './specialise';

/** What a table is before it has entries. Solves of one shape share it. */
type Outline = Omit<Table, 'get' | 'cellsOf' | 'rule'> & { rule: Omit<Rule, 'store'> };

/** Every table outside `group` that the definition reads must be filled. */
export function defineTable(id: number, group: number[], context: Context): Table {
  const { problem, grids, all, params } = context;
  const { name, sizes: written } = problem.definitions[id];
  const sizes = written.map((size) => {
    const expr = context.turned ? specialise(size, context) : generalise(size);
    const value = evaluator(expr, name, grids, all, params)([]);
    if (value !== null && value >= 0) return Number(value);
    const message = t('A size of “{0}” comes to {1}. It must be 0 or more.', name, String(value ?? 'none'));
    throw new Refusal('bad-size', message, { recurrence: size.span });
  });
  return tableOf(
    context.oncePerShape(`table ${id} ${sizes.join()}`, () => outlineOf(id, sizes, group, context)),
  );
}

function outlineOf(id: number, sizes: number[], group: number[], context: Context): Outline {
  const { problem, grids, all, turned, modulus } = context;
  const definition = problem.definitions[id];
  const { name, indexNames, means, span, at, running } = definition;
  const grid = grids[THE_GRID];
  const body = specialise(definition.body, context);
  const places = placesOf(definition, body, context);
  const covers = definition.covers?.map((edge) => specialise(edge, context));
  const bare = bareOutline(id, sizes, body, group, grids, all);
  const counted = (count: Expr): Expr =>
    modulus === 'occurs' ? { kind: 'unary', op: 'occurs', args: [count], span: count.span } : count;
  return {
    ...bare,
    name,
    indexNames,
    means,
    formula: problem.source.slice(span.start, span.end),
    walkers: places.map((_, walker) => ({
      label: at?.[walker].label,
      backward: at?.[walker].backward ?? false,
    })),
    plain:
      sizes.join() === [grid.rows, grid.cols].join() &&
      places.length === 1 &&
      places[0].every((form, axis) => isEqual(form, slotForm(axis))),
    rule: {
      ...bare.rule,
      span,
      body: modulus && bare.goal === 'count' ? replaceModulus(body, counted) : body,
      places,
      covers: covers && turned ? turn([...covers.slice(2), ...covers.slice(0, 2)], grid) : covers,
      running: running && { label: running.label, body: specialise(running.body, context) },
    },
  };
}

/** A table with no name and no place on the grid. */
export function bareTable(...args: Parameters<typeof bareOutline>): Table {
  return tableOf(bareOutline(...args));
}

function bareOutline(
  id: number,
  sizes: number[],
  body: Expr,
  group: number[],
  grids: Grid[],
  all: Table[],
): Outline {
  const goal = goalOf(id, body, group, all);
  const product = (from: number): number => sizes.slice(from).reduce((a, b) => a * b, 1);
  return {
    id,
    name: '',
    indexNames: [],
    sizes,
    strides: sizes.map((_, axis) => product(axis + 1)),
    length: product(0),
    formula: '',
    means: undefined,
    goal,
    walkers: [],
    plain: false,
    rule: {
      span: body.span,
      body,
      nodeCount: nodesOf(body).length,
      reads: [...new Set(tablesReadBy([body]))],
      group,
      places: [],
      domain: domainOf(body, sizes, grids[THE_GRID]),
      hasRoutes: hasRoutes(body, goal, group),
      covers: undefined,
      running: undefined,
    },
  };
}

/** The new fields come first, which keeps each copy on the engine's quick path. */
function tableOf({ rule: shared, ...outline }: Outline): Table {
  const rule: Rule = { store: UNFILLED, ...shared };
  const table: Table = {
    rule,
    get: (offset) => readStore(rule.store, offset),
    cellsOf(offset): Position[] {
      const indices = indicesOf({ table, offset });
      return rule.places.map((place) => [valueOf(place[0], indices), valueOf(place[1], indices)]);
    },
    ...outline,
  };
  return table;
}

/** Evaluates an expression over filled tables. `label` names it in a refusal. */
export function evaluator(
  expr: Expr,
  label: string,
  grids: Grid[],
  all: Table[],
  params?: Params,
): (frame: Frame) => Value {
  const meter = new Meter();
  const run = compile(expr, { grids, all, params, meter, read: (table, offset) => table.get(offset) });
  return (frame) => {
    meter.steps = 0;
    try {
      return run(frame);
    } catch (error) {
      throw error instanceof Fault ? error.refusal(label, expr.span) : error;
    }
  };
}
