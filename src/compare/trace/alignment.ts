// A program's table laid over a right one, on one input.

import type { Value } from '../../basics';
import { valueOf, type UserValue } from '../../input/user-table';
import { binary, constant, nodesOf, numberIn, valueNodesOf, type Expr } from '../../recurrence/expression';
import { isModulus } from '../../solve/analyse/goal';
import { recomputer } from '../../solve/explain/trace';
import { Fault } from '../../solve/limits';
import { answerEntry, type Entry } from '../../solve/solution';
import type { IndexMapping } from '../index-mapping';
import type { Reference } from '../reference';
import type { ProgramTable, Read, Slot } from './program-table';

/** What to take for each entry of the table that a formula reads. */
export type Lookup = (offset: number) => Value;

export class Alignment {
  readonly reference: Reference;
  /** An entry that is right but for this modulus counts as right, since a program may reduce late. */
  modulus: number | undefined;

  constructor(
    readonly table: ProgramTable,
    readonly mapping: IndexMapping,
  ) {
    this.reference = mapping.reference;
    const reducing = valueNodesOf(this.reference.table.rule.body).find(isModulus);
    this.modulus = reducing && numberIn(reducing.args[1]);
  }

  slotAt(offset: number): Slot | undefined {
    return this.table.at(this.mapping.placeOf(offset));
  }

  /** A program may keep anything for a wall or an unreachable state, as long as it does not use it. */
  matters(offset: number): boolean {
    return this.reference.table.get(offset) !== null && !this.reference.blocked[offset];
  }

  agrees(theirs: UserValue | undefined, ours: Value | undefined): boolean {
    const value = theirs === undefined ? null : valueOf(theirs);
    if (value === ours) return true;
    return (
      !!this.modulus && value !== null && value > 0 && Number(BigInt(value) % BigInt(this.modulus)) === ours
    );
  }

  isRight(offset: number, theirs = this.slotAt(offset)?.value): boolean {
    return this.agrees(theirs, this.reference.table.get(offset));
  }

  /** The program's value where it is known and matters, and else the right one. */
  readonly settled: Lookup = (offset) => {
    const value = this.matters(offset) ? this.slotAt(offset)?.value : undefined;
    return value === undefined ? this.reference.table.get(offset) : valueOf(value);
  };

  /** Whether a read is of that place, or of the same place in a rolling row at another time. */
  isAt({ place }: Read, wanted: number[] | undefined): boolean {
    return (
      !!wanted && place.every((index, at) => index === wanted[at] || (at === 0 && this.table.isUnrolled))
    );
  }

  /** The recurrence for an entry, over other values. Undefined where its arithmetic fails. */
  compute(offset: number, lookup: Lookup, body = this.reference.table.rule.body): Value | undefined {
    return evaluate(this.reference, { table: this.reference.table, offset }, body, lookup);
  }

  /** The answer that would follow from these values. */
  answer(lookup: Lookup): Value | undefined {
    const entry = answerEntry(this.reference.solution);
    return evaluate(this.reference, entry, entry.table.rule.body, lookup);
  }

  /** The entries that the right answer is taken from. */
  answerReads(): number[] {
    const offsets = new Set<number>();
    this.answer((offset) => (offsets.add(offset), this.reference.table.get(offset)));
    return [...offsets];
  }

  /** The recurrence with `value` for what lies outside the table: at every read, and at each alone. */
  withPadding(value: Value): Expr[] {
    const { id, rule } = this.reference.table;
    const reads = nodesOf(rule.body).filter((node) => node.kind === 'read' && node.table === id);
    const padded = (node: Expr, chosen: Expr[]): Expr =>
      chosen.includes(node)
        ? binary('??', node, constant(value, node.span))
        : { ...node, args: node.args.map((arg) => padded(arg, chosen)) };
    return [reads, ...reads.map((read) => [read])].map((chosen) => padded(rule.body, chosen));
  }
}

/** Compiling costs more than evaluating, and every mapping of a reference evaluates the same bodies. */
const compiled = new WeakMap<Reference, { lookup: Lookup; runs: Map<Expr, (entry: Entry) => Value> }>();

function evaluate(reference: Reference, entry: Entry, body: Expr, lookup: Lookup): Value | undefined {
  const state = compiled.get(reference) ?? { lookup, runs: new Map<Expr, (entry: Entry) => Value>() };
  compiled.set(reference, Object.assign(state, { lookup }));
  const read = (at: Entry): Value => {
    if (at.table === reference.table) return state.lookup(at.offset);
    // A scalar, such as the longest side, is worked out again too.
    const isBetween = !at.table.indexNames.length && at.table.id !== entry.table.id;
    return isBetween ? run(at, at.table.rule.body) : at.table.get(at.offset);
  };
  const run = (at: Entry, expr: Expr): Value => {
    if (!state.runs.has(expr)) state.runs.set(expr, recomputer(reference.solution, expr, read));
    return state.runs.get(expr)!(at);
  };
  try {
    return run(entry, body);
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}
