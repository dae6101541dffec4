// A definition, made into a table for one grid.

import { t } from '@vscode/l10n';
import type { Position, Value } from '../../basics';
import type { Grid } from '../../input/grid';
import { THE_GRID, type Expr } from '../../recurrence/expression';
import type { Problem } from '../../recurrence/problem';
import { Refusal } from '../../refusal';
import { domainOf } from './domain';
import { compile, type Frame } from '../evaluate';
import { goalOf, hasRoutes } from './goal';
import { Fault, Meter } from '../limits';
import { isEqual, slotForm, valueOf } from '../linear';
import { placesOf } from './places';
import { indicesOf, type Rule, type Table } from '../solution';
import { specialise, turn, type Setting } from './specialise';
import { readStore, UNFILLED } from '../store';

/** Every table outside `group` that the definition reads must be in `all`, and filled. */
export function defineTable(
  problem: Problem,
  id: number,
  group: number[],
  setting: Setting,
  all: Table[],
): Table {
  const definition = problem.definitions[id];
  const { name, indexNames, means, span, at, running } = definition;
  const { grids, turned } = setting;
  const grid = grids[THE_GRID];
  const sizes = definition.sizes.map((size) => {
    const value = evaluator(specialise(size, setting), name, grids, all)([]);
    if (value !== null && value >= 0) return Number(value);
    const message = t('A size of “{0}” comes to {1}. It must be 0 or more.', name, String(value ?? 'none'));
    throw new Refusal('bad-size', message, { recurrence: size.span });
  });
  const body = specialise(definition.body, setting);
  const places = placesOf(definition, body, setting);
  const covers = definition.covers?.map((edge) => specialise(edge, setting));

  const table = bareTable(id, sizes, body, group, grids, all);
  Object.assign(table.rule, {
    span,
    places,
    covers: covers && turned ? turn([...covers.slice(2), ...covers.slice(0, 2)], grid) : covers,
    running: running && { label: running.label, body: specialise(running.body, setting) },
  } satisfies Partial<Rule>);
  return Object.assign(table, {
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
  } satisfies Partial<Table>);
}

/** A table with no name and no place on the grid. */
export function bareTable(
  id: number,
  sizes: number[],
  body: Expr,
  group: number[],
  grids: Grid[],
  all: Table[],
): Table {
  const goal = goalOf(id, body, group, all);
  const rule: Rule = {
    span: body.span,
    body,
    group,
    places: [],
    domain: domainOf(body, sizes, grids[THE_GRID]),
    hasRoutes: hasRoutes(body, goal, group),
    covers: undefined,
    running: undefined,
    store: UNFILLED,
  };
  const product = (from: number): number => sizes.slice(from).reduce((a, b) => a * b, 1);
  const table: Table = {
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
    rule,
    get: (offset) => readStore(rule.store, offset),
    cellsOf(offset): Position[] {
      const indices = indicesOf({ table, offset });
      return rule.places.map((place) => [valueOf(place[0], indices), valueOf(place[1], indices)]);
    },
  };
  return table;
}

/** Evaluates an expression over filled tables. `label` names it in a refusal. */
export function evaluator(expr: Expr, label: string, grids: Grid[], all: Table[]): (frame: Frame) => Value {
  const meter = new Meter();
  const run = compile(expr, { grids, all, meter, read: (table, offset) => table.get(offset) });
  return (frame) => {
    meter.steps = 0;
    try {
      return run(frame);
    } catch (error) {
      throw error instanceof Fault ? error.refusal(label, expr.span) : error;
    }
  };
}
