// Inputs in the form in which a judge gives them.

import type { Cell } from '../input/grid';
import type { Convention, Item } from '../recurrence/problem';
import type { Work } from '../work';
import { paramsOf, type Draft } from './generate/draft';
import type { Space } from './generate/space';
import type { ArgumentType, Case, Program } from './runner';

/** A `char[][]` is a string for each row. */
export type PlainArgument = number | string | number[] | number[][] | string[];

export function callOf(space: Space, { call }: Convention): Program['call'] {
  return call && { name: call.name, types: call.args.map((item) => typeOf(space, item)) };
}

export function typeOf(space: Space, { form, names }: Item): ArgumentType {
  if (form === 'walls') return 'int[][]';
  const inputs = [...space.arrays, ...space.dimensions].filter(({ name }) => names.includes(name));
  const kind = inputs.at(0)?.kind;
  if (kind === 'string') return 'string';
  const ends = inputs.flatMap(({ domain }) => [domain.low, domain.high]);
  if (form === 'chars' || ends.some((end) => typeof end === 'string')) return 'char[][]';
  const integer = ends.every((end) => end === (Number(end) | 0)) ? 'int' : 'long';
  return kind === 'grid' || form === 'each' ? `${integer}[][]` : kind === 'list' ? `${integer}[]` : integer;
}

export function* caseOf(space: Space, convention: Convention, draft: Draft): Work<Case> {
  return convention.call
    ? yield* argumentsOf(space, convention, draft)
    : yield* stdinOf(space, convention, draft);
}

export function* argumentsOf(space: Space, { call }: Convention, draft: Draft): Work<PlainArgument[]> {
  const values: PlainArgument[] = [];
  for (const item of call!.args) values.push(yield* valueOf(space, item, draft));
  return values;
}

export function* stdinOf(space: Space, { stdin }: Convention, draft: Draft): Work<string> {
  const lines: string[] = [];
  for (const items of stdin!) {
    const parts: string[] = [];
    for (const item of items) {
      const value = yield* valueOf(space, item, draft);
      if (!Array.isArray(value)) parts.push(String(value));
      else if (!typeOf(space, item).endsWith('[][]')) parts.push(value.join(' '));
      else if (value.length) {
        const rows = value as (string | number[])[];
        parts.push(
          (yield* mapRows(rows, (row) => (typeof row === 'string' ? row : row.join(' ')))).join('\n'),
        );
      }
    }
    if (parts.length) lines.push(parts.join(' '));
  }
  return `${lines.join('\n')}\n`;
}

function* valueOf(space: Space, item: Item, draft: Draft): Work<PlainArgument> {
  const { form, names, alphabet } = item;
  const indices = names.map((wanted) => space.arrays.findIndex(({ name }) => name === wanted));
  if (indices[0] < 0) return paramsOf(space, draft.shape)[names[0]];
  const rows = draft.arrays[indices[0]];
  if (form === 'each')
    return rows[0].map((_, at) => indices.map((index) => draft.arrays[index][0][at] as number));
  if (form === 'walls') {
    const wallsIn = (cells: Cell[], row: number): number[][] =>
      cells.flatMap((cell, col) => (cell === space.problem.wall ? [[col + 1, row + 1]] : []));
    return (yield* mapRows(rows, wallsIn)).flat();
  }
  switch (typeOf(space, item)) {
    case 'string':
      return rows[0].join('');
    case 'char[][]': {
      const letters = [...(alphabet ?? '')];
      return yield* mapRows(rows, (row) =>
        (alphabet ? row.map((cell) => letters[cell as number]) : row).join(''),
      );
    }
    case 'int[]':
    case 'long[]':
      return rows[0] as number[];
    default:
      return rows as number[][];
  }
}

function* mapRows<Row, T>(rows: Row[], map: (row: Row, at: number) => T): Work<T[]> {
  const mapped: T[] = [];
  for (const [at, row] of rows.entries()) {
    mapped.push(map(row, at));
    if (at % 32 === 31) yield;
  }
  return mapped;
}
