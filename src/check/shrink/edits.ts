// Small changes that may make a failing input simpler.

import type { Cell } from '../../input/grid';
import type { Work } from '../../work';
import { isTriangle, paint, type Draft } from '../generate/draft';
import type { Sampler } from '../generate/sampler';
import { isAxis } from '../generate/shapes';
import type { ArrayInput, Space } from '../generate/space';

/** It may be applied to a draft other than the one that it was made for, and gives undefined if it cannot be. */
export type Edit = (draft: Draft) => Work<Draft> | undefined;

/** Takes and gives an offset from the plainest value, which is `base` if it is a number. */
type Move = (offset: number, base: number) => number;

/** From the boldest to the most careful. */
const SHARES = [0.01, 0.1, 0.5, 0.75, 0.9];
const MAX_CUTS_OF_A_LENGTH = 12;
const MAX_SINGLE_CELLS = 400;

/** Drops runs of rows, columns or elements: along one axis, and along two at once, which keeps a square square. */
export function cuts({ space, shapes }: Sampler, { shape }: Draft): Edit[] {
  const axes = space.dimensions.filter(isAxis).map(({ name }) => name);
  const hasTriangle = space.problem.shape === 'triangle';
  const pairs = hasTriangle
    ? [['rows', 'cols']]
    : axes.flatMap((first, at) => axes.slice(at + 1).map((second) => [first, second]));
  const sizeOf = (axis: string): number => shape[axis] ?? shape.rows;

  function cut(starts: Record<string, number>, length: number): Edit {
    return (draft) => {
      const smaller = { ...draft.shape };
      for (const [axis, start] of Object.entries(starts)) {
        if (start + length > (draft.shape[axis] ?? draft.shape.rows)) return undefined;
        if (axis in smaller) smaller[axis] -= length;
      }
      if (!shapes.fits(smaller)) return undefined;
      return paint(space, smaller, (array, index) => {
        const rows = draft.arrays[index];
        const down = (array.length === undefined ? starts.rows : undefined) ?? Infinity;
        const across = starts[array.length ?? 'cols'] ?? Infinity;
        return (row, col) => {
          const cells = rows[row < down ? row : row + length];
          const from = col < across ? col : col + length;
          return cells[isTriangle(space, array) ? Math.min(from, cells.length - 1) : from];
        };
      });
    };
  }

  const edits: Edit[] = [];
  const longest = Math.max(0, ...axes.map(sizeOf));
  for (let length = 2 ** Math.floor(Math.log2(longest)); length >= 1; length /= 2) {
    const startsOn = (axis: string, most: number): number[] => evenly(sizeOf(axis) - length, length, most);
    for (const axis of axes.filter((axis) => !hasTriangle || axis !== 'rows'))
      for (const start of startsOn(axis, MAX_CUTS_OF_A_LENGTH)) edits.push(cut({ [axis]: start }, length));
    for (const [first, second] of pairs) {
      const most = length === 1 && longest <= 8 ? longest : 3;
      for (const one of startsOn(first, most))
        for (const other of startsOn(second, most))
          edits.push(cut({ [first]: one, [second]: other }, length));
    }
  }
  return edits;
}

/** At most so many numbers from `last` down to 0, about `step` apart or more. */
function evenly(last: number, step: number, most: number): number[] {
  if (last <= 0) return last ? [] : [0];
  const gaps = Math.min(most - 1, Math.ceil(last / step));
  return Array.from({ length: gaps + 1 }, (_, at) => Math.round(last * (1 - at / gaps)));
}

/** Moves values towards the plainest: all at once, then the integers, then those that are equal, then each alone. */
export function simplifications(space: Space, draft: Draft): Edit[] {
  const integers = space.dimensions.filter((dimension) => !isAxis(dimension));
  const moves: Move[] = [
    toPlainest,
    ...SHARES.map((share) => (offset: number) => Math.trunc(offset * share)),
    oneLess,
  ];
  const roundings = [1, 2].flatMap((digits) => [rounding(digits, Math.floor), rounding(digits, Math.ceil)]);
  type Where = (index: number, row: number, col: number, cell: Cell) => boolean;

  const edit =
    (move: Move, where: Where, names: string[] = []): Edit =>
    ({ shape, arrays }) => {
      const moved = { ...shape };
      for (const { name, domain } of integers)
        if (names.includes(name))
          moved[name] = domain.atOffset(move(domain.offsetOf(shape[name]), domain.atOffset(0)));
      return paint(space, moved, (array, index) => (row, col) => {
        const cell = arrays[index][row][col];
        return where(index, row, col, cell) ? moveCell(array, cell, move) : cell;
      });
    };
  const names = integers.map(({ name }) => name);
  const edits = moves.map((move) => edit(move, () => true, names));
  for (const name of names) {
    const powers = Math.ceil(Math.log2(1 + Math.abs(draft.shape[name])) / 2);
    const steps = Array.from(
      { length: powers },
      (_, at): Move =>
        (offset) =>
          offset - Math.sign(offset) * 4 ** (powers - 1 - at),
    );
    edits.push(...[...moves, ...steps].map((move) => edit(move, () => false, [name])));
  }

  for (const [own, rows] of draft.arrays.entries()) {
    const array = space.arrays[own];
    const count = rows.length * rows.at(-1)!.length;
    edits.push(...[...moves, ...roundings].map((move) => edit(move, (index) => index === own)));
    for (let parts = 2; parts <= Math.min(32, count / 4); parts *= 2) {
      const partOf = (row: number, col: number): number =>
        Math.floor(((row * rows.at(-1)!.length + col) * parts) / count);
      for (let part = 0; part < parts; part++)
        edits.push(edit(toPlainest, (index, row, col) => index === own && partOf(row, col) === part));
    }
    if (count > MAX_SINGLE_CELLS) continue;

    const offsets = [...new Set(rows.flat().map((cell) => array.open.offsetOf(cell)))];
    edits.push(
      edit(
        (offset) => rankOf(offset, offsets),
        (index) => index === own,
      ),
    );
    for (const value of new Set(rows.flat().filter((cell, at, all) => all.indexOf(cell) < at)))
      edits.push(
        ...moves.map((move) => edit(move, (index, _row, _col, cell) => index === own && cell === value)),
      );
    for (const [at, cells] of rows.entries()) {
      for (const [along, value] of cells.entries()) {
        if (value === array.open.atOffset(0)) continue;
        const isHere: Where = (index, row, col) => index === own && row === at && col === along;
        edits.push(...[...moves, ...roundings, Math.abs].map((move) => edit(move, isHere)));
        // As a weight and the capacity may have to fall together.
        for (const name of names) edits.push(edit(oneLess, isHere, [name]));
      }
    }
  }
  return edits;
}

/** Leaves a large number alone, which it would take for ever to wear down. */
function oneLess(offset: number): number {
  return Math.abs(offset) > 30 ? offset : offset - Math.sign(offset);
}

/** To so many significant digits. */
function rounding(digits: number, round: (value: number) => number): Move {
  return (offset, base) => {
    const value = base + offset;
    const unit = 10 ** Math.max(0, String(Math.abs(value)).length - digits);
    return Math.sign(value) * round(Math.abs(value) / unit) * unit - base;
  };
}

/** A wall goes only by the boldest move. */
function moveCell({ open, wall }: ArrayInput, cell: Cell, move: Move): Cell {
  const plainest = open.atOffset(0);
  if (cell === wall) return move === toPlainest ? plainest : cell;
  return open.atOffset(move(open.offsetOf(cell), Number(plainest) || 0));
}

function toPlainest(): number {
  return 0;
}

/** The plainest offset that keeps its sign and its order among the others. */
function rankOf(offset: number, offsets: number[]): number {
  const isBetween = (other: number): boolean => other * offset > 0 && Math.abs(other) <= Math.abs(offset);
  return Math.sign(offset) * offsets.filter(isBetween).length;
}
