import type { Grid } from '../../../input/grid';
import { tablesReadBy } from '../../../recurrence/expression';
import { gcd } from '../../arithmetic';
import type { Ranges } from '../../analyse/ranges';
import type { Line, Store, Table } from '../../solution';
import { Code, GIVE_UP } from './code';
import { decoded, emitOperand, type Emitter } from './emit';

/**
 * Fills a stretch of a line. False if it gave up, as on a value that does not fit. It takes arrays alone:
 * the engine drops optimised code once the last object of a shape that it has met is collected.
 */
export type LineFiller = (
  values: Grid['values'][],
  symbols: Grid['symbols'],
  stores: Store['data'][],
  indices: number[],
  first: number,
  last: number,
) => boolean;

/** One of the tables that a line fills. */
interface Member {
  table: Table;
  ranges: Ranges;
}

const CACHE_SIZE = 64;
/** By source. The engine has already optimised these, which is most of the time on a small grid. */
const fillers = new Map<string, LineFiller>();

export function compileLine(line: Line, members: Member[], grids: Grid[], all: Table[]): LineFiller {
  const source = writeLine(line, members, grids, all);
  // Code that has met one kind of array is slower once it meets another.
  const key = `${grids.map(({ values }) => values.constructor.name)}\n${source}`;
  const filler =
    fillers.get(key) ??
    (new Function('gcd', `return (values, symbols, stores, indices, first, last) => {\n${source}\n}`)(
      gcd,
    ) as LineFiller);
  fillers.delete(key);
  fillers.set(key, filler);
  if (fillers.size > CACHE_SIZE) fillers.delete(fillers.keys().next().value!);
  return filler;
}

function writeLine(line: Line, members: Member[], grids: Grid[], all: Table[]): string {
  const { axis, step } = line;
  const { sizes, strides } = line.table;
  const code = new Code();
  const index = `i${axis}`;
  const slots = sizes.map((_, slot) => `i${slot}`);

  const tables = [...new Set(members.flatMap(({ table }) => [table.id, ...tablesReadBy([table.rule.body])]))];
  for (const read of tables) code.add(`const t${read} = stores[${read}];`);
  grids.forEach((_, input) => code.add(`const input${input} = values[${input}];`));
  // Never true. Reading each array before the loop lets the engine check it once, and not at every entry.
  const arrays = [
    ...grids.flatMap(({ values }, input) => (values.length ? `input${input}` : [])),
    ...tables.filter((read) => all[read].length).map((read) => `t${read}`),
  ];
  if (arrays.length) code.add(`if (${arrays.map((array) => `${array}[0] === 0.5`).join(' || ')}) ${GIVE_UP}`);
  slots.forEach((name, slot) =>
    code.add(`let ${name} = ${slot !== axis ? `indices[${slot}]` : step > 0 ? 'first' : 'last'} | 0;`),
  );
  code.add(
    `let at = (${slots.map((name, slot) => `Math.imul(${name}, ${strides[slot]})`).join(' + ')}) | 0;`,
  );
  for (const { table } of members) {
    const { bias } = table.rule.store;
    const before = decoded(`t${table.id}[at - (${step * strides[axis]})]`, bias);
    code.add(
      `let previous${table.id} = ${index} === ${step > 0 ? 0 : sizes[axis] - 1} ? ${bias ?? NaN} : ${before};`,
    );
  }

  const isInside = step > 0 ? `${index} <= last` : `${index} >= first`;
  code.loop(
    `for (; ${isInside}; ${index} = (${index} + (${step})) | 0, at = (at + (${step * strides[axis]})) | 0)`,
    () => {
      for (const { table, ranges } of members)
        writeEntry({ code, ranges, grids, all, line: { ...line, table } });
    },
  );
  code.add('return true;');
  return code.toString();
}

function writeEntry(emitter: Emitter): void {
  const { code, line } = emitter;
  const { id, rule } = line.table;
  const { bias, range } = rule.store;
  code.attempt((done) => {
    code.attempt((onNone) => {
      const { name, low, high } = emitOperand(rule.body, onNone, emitter);
      if (low < range.low) code.add(`if (${name} < ${range.low}) ${GIVE_UP}`);
      if (high > range.high) code.add(`if (${name} > ${range.high}) ${GIVE_UP}`);
      code.add(`previous${id} = ${name};`);
      code.add(`t${id}[at] = ${bias === undefined ? name : `(${name} - (${bias})) | 0`};`);
      code.add(done);
    });
    code.add(`previous${id} = ${bias ?? NaN};`);
  });
}
