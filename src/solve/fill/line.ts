// The generated function that fills a stretch of a line.

import type { Grid } from '../../input/grid';
import { tablesReadBy } from '../../recurrence/expression';
import { linesOf, rangesOf } from '../analyse/plan';
import { Code, GIVE_UP } from '../generate/code';
import { decoded, emitterAt } from '../generate/emit';
import { arraysOf, variantOf, type Emitter } from '../generate/emitter';
import { load } from '../generate/load';
import type { Line, Plan, Store, Table } from '../solution';
import { turnOf } from './fuse';

/**
 * False if it gave up, as on a value that does not fit. It takes arrays alone: the engine drops optimised
 * code once the last object of a shape that it has met is collected.
 */
export type LineFiller = (
  values: Grid['values'][],
  symbols: Grid['symbols'],
  stores: Store['data'][],
  indices: number[],
  first: number,
  last: number,
) => boolean;

export function compileLine(line: Line, grids: Grid[], all: Table[]): LineFiller {
  const code = new Code();
  const { sizes, strides } = line.table;
  const arrays = arraysOf(grids, all);
  const members = linesOf(turnOf(line)).map(({ table }) => table);
  const tables = [...new Set(members.flatMap(({ id, rule }) => [id, ...tablesReadBy([rule.body])]))];

  function writeLoop({ axis, step }: Plan, turn: Plan[], first: string, last: string): void {
    const [index, distance] = [`i${axis}`, step * strides[axis]];
    code.add(`${index} = ${step > 0 ? first : last} | 0;`);
    code.add(
      `let at = (${strides.map((stride, slot) => `Math.imul(i${slot}, ${stride})`).join(' + ')}) | 0;`,
    );
    const singles = turn.filter((plan): plan is Line => 'table' in plan && plan.isSingle);
    for (const { table } of singles) {
      const { bias } = table.rule.store;
      const before = decoded(`t${table.id}[at - (${distance})]`, bias);
      const isFirst = `${index} === ${step > 0 ? 0 : sizes[axis] - 1}`;
      code.add(`let previous${table.id} = ${isFirst} ? ${bias ?? NaN} : ${before};`);
    }
    const isInside = step > 0 ? `${index} <= ${last}` : `${index} >= ${first}`;
    code.loop(
      `for (; ${isInside}; ${index} = (${index} + (${step})) | 0, at = (at + (${distance})) | 0)`,
      () => {
        for (const plan of turn) {
          if ('table' in plan && plan.isSingle) {
            const ranges = rangesOf(plan.table, grids, (id) => all[id].rule.store.range);
            writeEntry(
              plan.table,
              emitterAt({ ...arrays, code, ranges, line: { table: plan.table, axis, step } }),
            );
          } else {
            const inner = 'body' in plan ? plan.body : turnOf(plan);
            code.block('', () => writeLoop(plan, inner, '0', `${sizes[plan.axis] - 1}`));
          }
        }
      },
    );
  }

  for (const id of tables) code.add(`const t${id} = stores[${id}];`);
  grids.forEach((_, input) => code.add(`const input${input} = values[${input}];`));
  // Never true. Reading each array before the loop lets the engine check it once, and not at every entry.
  const probes = [
    ...grids.flatMap(({ values }, input) => (values.length ? `input${input}` : [])),
    ...tables.filter((id) => all[id].length).map((id) => `t${id}`),
  ];
  code.add(`if (${probes.map((array) => `${array}[0] === 0.5`).join(' || ')}) ${GIVE_UP}`);
  sizes.forEach((_, slot) => code.add(`let i${slot} = indices[${slot}] | 0;`));
  writeLoop(line, turnOf(line), 'first', 'last');
  const source = `return (values, symbols, stores, indices, first, last) => {\n${code}\nreturn true;\n}`;
  return load(source, variantOf(grids, all));
}

function writeEntry({ id, rule }: Table, emitter: Emitter): void {
  const { code } = emitter;
  const { bias, range } = rule.store;
  code.attempt((done) => {
    code.attempt((onNone) => {
      const { name, low, high } = emitter.operand(rule.body, onNone);
      if (low < range.low) code.add(`if (${name} < ${range.low}) ${GIVE_UP}`);
      if (high > range.high) code.add(`if (${name} > ${range.high}) ${GIVE_UP}`);
      code.add(`previous${id} = ${name};`);
      code.add(`t${id}[at] = ${bias === undefined ? name : `(${name} - (${bias})) | 0`};`);
      code.add(done);
    });
    code.add(`previous${id} = ${bias ?? NaN};`);
  });
}
