import type { Value } from '../../basics';
import { narrow } from '../../recurrence/expression';
import type { Work } from '../../work';
import { referencesOf } from '../references';
import type { Alignment } from './alignment';
import { arrayTables } from './arrays';
import type { Diagnosis } from './diagnosis';
import { faultOf, type Fault } from './fault';
import { fitsOf, isConvincing, type Fit, type TracedRun } from './fit';
import { readLog, type Log } from './log';
import { proofOf } from './proof';
import { functionTables } from './recursion';
import { RightTable } from './right-table';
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
    runs.push({
      tables: (yield* referencesOf(solution)).map((reference) => new RightTable(reference)),
      got: valueIn(answer),
    });
  }
  const { sites } = samples[0].trace!;
  const candidates = [...(yield* functionTables(logs, sites)), ...(yield* arrayTables(logs, sites))];
  return { fits: yield* fitsOf(candidates, runs), log: logs[0] };
}

function* examine(samples: Sample[], got: string): Work<Diagnosis | undefined> {
  const { fits = [], log } = (yield* lineUp(samples)) ?? {};
  if (!fits.length) return undefined;
  const [best] = fits;
  const found: Finding[] = [];
  for (const fit of tablesKept(fits)) found.push(...(yield* findingsOf(fit, got)));
  // A table that is right here and wrong on other inputs may be right by luck, and meant as another.
  const rivals = best.isFlawless
    ? []
    : fits.slice(1).filter((fit) => first(fit).table.name === first(best).table.name);
  for (const fit of rivals) if (!found.length) found.push(...(yield* findingsOf(fit, got)));

  const { fault, alignment = first(best) } = found.sort((a, b) => timeOf(a) - timeOf(b)).at(0) ?? {};
  const statement = fault ? statementOf(fault, alignment, log!.answer) : answerStatement(best, log!, got);
  return statement && { ...statement, comparison: yield* sideBySide(alignment, statement, fault) };
}

interface Finding {
  fault: Fault;
  alignment: Alignment;
}

function first({ alignments }: Fit): Alignment {
  return alignments[0];
}

/** The best fit, and those of the problem's other tables that the program keeps too, such as the least product. */
function tablesKept([best, ...rest]: Fit[]): Fit[] {
  const kept = [best];
  for (const fit of rest) {
    const { table, reference } = first(fit);
    const isNew = kept.every((other) => first(other).table !== table && first(other).reference !== reference);
    const isSibling = reference.table.rule.group.includes(first(best).reference.table.id);
    if (isNew && isSibling && reference.solution === first(best).reference.solution && isConvincing(fit))
      kept.push(fit);
  }
  return kept;
}

function* findingsOf({ alignments }: Fit, got: string): Work<Finding[]> {
  const [alignment] = alignments;
  // Where the answer is right but for the modulus, the program does not reduce late: it does not reduce.
  if (alignment.agrees(valueIn(got) ?? undefined, alignment.reference.solution.answer))
    alignment.modulus = undefined;
  const fault = yield* faultOf(alignments, valueIn(got));
  return fault ? [{ fault, alignment }] : [];
}

function timeOf({ fault }: Finding): number {
  return ('write' in fault ? fault.write : fault.read)?.time ?? Number.MAX_VALUE;
}

function answerStatement(fit: Fit, { answer }: Log, got: string): Statement | undefined {
  const alignment = first(fit);
  const { reference, right } = alignment;
  // Neither a table that is right by luck nor one that only serves another puts the fault in the answer.
  if (!answer || fit.right < 0.9 || !right.answerReads.length) return undefined;
  const known = right.answer((offset) => (right.matters(offset) ? alignment.held(offset) : null));
  if (known !== reference.solution.answer) return wrongAnswer(answer.line, got, alignment, 'unfinished');
  const isRight = reference.order.every((offset) => stateOf(alignment, offset) !== 'wrong');
  return wrongAnswer(answer.line, got, alignment, isRight ? 'right' : 'harmless');
}

function valueIn(answer = ''): Value | undefined {
  if (/^(true|false)$/i.test(answer)) return Number(answer.length === 4);
  return /^-?\d+$/.test(answer) ? narrow(BigInt(answer)) : undefined;
}
