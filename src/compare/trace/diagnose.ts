import type { Value } from '../../basics';
import { valueOf } from '../../input/user-table';
import { narrow } from '../../recurrence/expression';
import type { Work } from '../../work';
import { referencesOf } from '../references';
import type { Alignment } from './alignment';
import { arrayTables } from './arrays';
import type { Diagnosis } from './diagnosis';
import { faultOf, type Fault } from './fault';
import { CONVINCING, fitsOf, type Fit, type TracedRun } from './fit';
import { readLog, type Log } from './log';
import { proofOf } from './proof';
import { functionTables } from './recursion';
import type { Sample } from './samples';
import { sideBySide, stateOf } from './side-by-side';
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
  const found: Finding[] = [];
  for (const fit of tablesKept(fits)) found.push(...(yield* findingsOf(fit, got)));
  // A table that is right here and wrong on other inputs may be right by luck, and meant as another.
  const rivals = fits[0].isFlawless
    ? []
    : fits.filter((fit) => first(fit).table === first(fits[0]).table).slice(1);
  for (const fit of rivals)
    if (!found.length && fit.values >= CONVINCING) found.push(...(yield* findingsOf(fit, got)));

  const { fault, alignment = first(fits[0]) } = found.sort((a, b) => timeOf(a) - timeOf(b)).at(0) ?? {};
  const statement = fault
    ? statementOf(fault, alignment, log!.answer)
    : answerStatement(alignment, log!, got);
  return statement && { ...statement, comparison: yield* sideBySide(alignment, statement, fault) };
}

interface Finding {
  fault: Fault;
  alignment: Alignment;
}

function first({ alignments }: Fit): Alignment {
  return alignments[0]!;
}

/** The best fit, and those of the problem's other tables that the program keeps too, such as the least product. */
function tablesKept([best, ...rest]: Fit[]): Fit[] {
  const kept = [best];
  for (const fit of rest) {
    const { table, reference } = first(fit);
    const isNew = kept.every((other) => first(other).table !== table && first(other).reference !== reference);
    const isSibling = reference.solution === first(best).reference.solution;
    if (isNew && isSibling && (fit.values >= CONVINCING || reference.table === reference.solution.main))
      kept.push(fit);
  }
  return kept;
}

function* findingsOf({ alignments }: Fit, got: string): Work<Finding[]> {
  const [alignment, ...others] = alignments.filter((alignment) => alignment !== undefined);
  // Where the answer is right but for the modulus, the program does not reduce late: it does not reduce.
  if (alignment.agrees(valueIn(got) ?? undefined, alignment.reference.solution.answer))
    alignment.modulus = undefined;
  const fault = yield* faultOf(alignment, valueIn(got), others);
  return fault ? [{ fault, alignment }] : [];
}

function timeOf({ fault }: Finding): number {
  return ('write' in fault ? fault.write : fault.read)?.time ?? Number.MAX_VALUE;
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

function valueIn(answer = ''): Value | undefined {
  if (/^(true|false)$/i.test(answer)) return Number(answer.length === 4);
  return /^-?\d+$/.test(answer) ? narrow(BigInt(answer)) : undefined;
}
