import type { Value } from '../../basics';
import { textOf, valueOf, type UserValue } from '../../input/user-table';
import { narrow } from '../../recurrence/expression';
import type { Work } from '../../work';
import { comparisonOf, type Comparison, type EntryState } from '../comparison';
import { referencesOf } from '../references';
import type { Alignment } from './alignment';
import { arrayTables } from './arrays';
import type { Diagnosis } from './diagnosis';
import { faultOf, type Fault } from './fault';
import { fitsOf, type Fit, type TracedRun } from './fit';
import { readLog, type Log } from './log';
import { proofOf } from './proof';
import { functionTables } from './recursion';
import type { Sample } from './samples';
import { statementOf, wrongAnswer, type Statement } from './wording';

/**
 * Why the unmodified program answers `got` on the first sample, which is wrong. The other samples are larger
 * inputs, which only help to line its table up.
 */
export function* diagnose(samples: Sample[], got: string): Work<Diagnosis> {
  // Tracing must not have changed what the program does.
  const found = samples[0].answer === got ? yield* examine(samples, got) : undefined;
  return (
    found ?? {
      kind: 'another-idea',
      sentence: yield* proofOf(samples[0].solution, got),
      line: undefined,
      comparison: undefined,
    }
  );
}

/** The ways in which the program's tables line up on all the samples, the best first, and the first sample's log. */
export function* lineUp(samples: Sample[]): Work<{ fits: Fit[]; log: Log } | undefined> {
  const [logs, runs]: [Log[], TracedRun[]] = [[], []];
  for (const { solution, trace, answer } of samples) {
    const log = trace && (yield* readLog(trace));
    if (!log && !logs.length) return undefined;
    if (!log) continue;
    logs.push(log);
    runs.push({ references: yield* referencesOf(solution), got: valueIn(answer) });
  }
  const { sites } = samples[0].trace!;
  const candidates = [...(yield* functionTables(logs, sites)), ...(yield* arrayTables(logs, sites))];
  return { fits: yield* fitsOf(candidates, runs), log: logs[0] };
}

function* examine(samples: Sample[], got: string): Work<Diagnosis | undefined> {
  const { fits = [], log } = (yield* lineUp(samples)) ?? {};
  if (!fits.length) return undefined;
  const best = fits[0].alignments[0]!;
  // A program may keep several of the problem's tables, such as the greatest product and the least.
  const kept = fits.filter(({ alignments: [alignment], values }, at) => {
    const { solution, table } = alignment!.reference;
    const isNew = fits.findIndex((fit) => fit.alignments[0]!.reference.table === table) === at;
    return (
      at === 0 ||
      (solution === best.reference.solution &&
        isNew &&
        values >= 0.6 &&
        alignment!.table.name !== best.table.name)
    );
  });
  const faults: [Fault, Alignment][] = [];
  for (const { alignments } of kept) {
    const [alignment, ...others] = alignments.filter((alignment) => alignment !== undefined);
    // Where the answer is right but for the modulus, the program does not reduce late: it does not reduce.
    if (alignment.agrees(valueIn(got) ?? undefined, alignment.reference.solution.answer))
      alignment.modulus = undefined;
    const fault = yield* faultOf(alignment, valueIn(got), others);
    if (fault) faults.push([fault, alignment]);
  }
  const timeOf = ([fault]: [Fault, Alignment]): number =>
    ('write' in fault ? fault.write : fault.read)?.time ?? Number.MAX_VALUE;
  const [fault, alignment = best] = faults.sort((a, b) => timeOf(a) - timeOf(b)).at(0) ?? [];
  const statement = fault
    ? statementOf(fault, alignment, log!.answer)
    : answerStatement(alignment, log!, got);
  return statement && { ...statement, comparison: yield* compareWith(alignment, statement, fault) };
}

function answerStatement(alignment: Alignment, { answer }: Log, got: string): Statement | undefined {
  const { reference } = alignment;
  // A right helper table says nothing of the rest of the program.
  if (
    !answer ||
    (!alignment.answerReads().length &&
      reference.table.rule.group.length === 1 &&
      reference.solution.main !== reference.table)
  )
    return undefined;
  const holdsAnswer =
    alignment.answer((offset) => {
      const value = alignment.matters(offset) ? alignment.slotAt(offset)?.value : undefined;
      return value === undefined ? null : valueOf(value);
    }) === reference.solution.answer;
  const isRight = reference.order.every((offset) => stateOf(alignment, offset) !== 'wrong');
  return wrongAnswer(
    answer.line,
    got,
    alignment,
    !holdsAnswer ? 'unfinished' : isRight ? 'right' : 'harmless',
  );
}

function stateOf(alignment: Alignment, offset: number, value = alignment.slotAt(offset)?.value): EntryState {
  const slot = alignment.slotAt(offset);
  if (!slot || (value === undefined && !slot.isComputed)) return 'unfilled';
  if (alignment.isRight(offset, value) || !alignment.matters(offset)) return 'same';
  return slot.isComputed ? 'wrong' : 'unfilled';
}

function* compareWith(
  alignment: Alignment,
  { sentence }: Statement,
  fault: Fault | undefined,
): Work<Comparison> {
  const { table, reference, mapping } = alignment;
  const firstWrong = fault?.at.offset;
  const stateAt = (offset: number): EntryState =>
    offset === firstWrong ? 'wrong' : stateOf(alignment, offset);
  const writes = [];
  for (const offset of reference.order) {
    const slot = alignment.slotAt(offset);
    for (const write of slot?.writes ?? []) {
      // A value that is still to change is not wrong yet.
      const isLast = Object.is(write.value, slot!.value);
      const state: EntryState = isLast ? stateAt(offset) : 'same';
      writes.push({
        time: write.time,
        offset,
        text: textOf(write.value),
        line: write.site.line,
        label: slot!.label,
        state,
      });
    }
    if (offset % 1024 === 0) yield;
  }
  const sizes = table.slots.reduce(
    (most, { place }) => most.map((size, at) => Math.max(size, place[at] + 1)),
    new Array<number>(table.rank).fill(1),
  );
  return comparisonOf({
    source: alignment.slotAt(firstWrong ?? reference.order[0])?.label.replace(/[[(].*/, '') ?? table.name,
    solution: reference.solution,
    table: reference.table,
    outcome: fault ? 'wrong' : 'same',
    tentative: !fault,
    verdict: sentence,
    stateAt,
    valueAt: (offset) => alignment.slotAt(offset)?.value,
    firstWrong,
    layout: mapping.name,
    user: { sizes, get: (place): UserValue | undefined => table.at(place)?.value },
    program: {
      labelAt: (offset) => alignment.slotAt(offset)?.label,
      writes: writes.sort((a, b) => a.time - b.time),
    },
  });
}

function valueIn(answer = ''): Value | undefined {
  if (/^(true|false)$/i.test(answer)) return Number(answer.length === 4);
  return /^-?\d+$/.test(answer) ? narrow(BigInt(answer)) : undefined;
}
