// What to say of a fault, and at which line. A sentence says what a line did, never that the bug is there.

import { t } from '@vscode/l10n';
import { cellOf } from '../../input/grid';
import { textOf, type UserValue } from '../../input/user-table';
import { equationOf, explain, showValue } from '../../solve/explain/explain';
import { labelOf as rightLabelOf } from '../../solve/solution';
import type { Alignment } from './alignment';
import type { Diagnosis } from './diagnosis';
import type { Fault, Spot } from './fault';
import type { LogEvent } from './log';
import { labelOf, type Write } from './program-table';
import type { Site } from './tracer';

export type Statement = Omit<Diagnosis, 'comparison'>;

const MAX_NAMES = 4;

export function statementOf(fault: Fault, alignment: Alignment, answer: Site | undefined): Statement {
  const should = shouldBe(fault.at, alignment);
  if (fault.kind === 'unwritten') {
    const { at, read, source } = fault;
    const label = code(
      alignment.labelAt(at.offset) ?? rightLabelOf({ table: alignment.reference.table, offset: at.offset }),
    );
    const first = source?.site.line ?? (at.slot?.value ? read?.site.origin : undefined);
    const facts = [label, shown(at.slot?.value), read?.site.line ?? ''] as const;
    // In a grid that is filled in place, the line that read the input is no place to look.
    const isTelling =
      first !== undefined && (alignment.table.at(read?.place)?.isComputed || !holdsInput(at, alignment));
    const sentence = !read
      ? t('Your program never computed {0}, which the answer needs.', label)
      : isTelling
        ? t(
            '{0} was never computed: it still held the {1} from line {3} when line {2} read it.',
            ...facts,
            first,
          )
        : t('{0} was never computed: it still held {1} when line {2} read it.', ...facts);
    return {
      kind: 'never-written',
      line: isTelling ? first : (read?.site ?? answer)?.line,
      sentence: `${sentence} ${should}`,
    };
  }

  const { write, read } = fault;
  const wrote = `${wroteOf(write, fault.at, alignment)} ${should}`;
  const { line } = write.site;
  if (fault.kind === 'written') {
    const use =
      read && !alignment.right.matters(fault.at.offset)
        ? ` ${t('Line {0} then took it for a real value.', read.site.line)}`
        : '';
    return { kind: 'wrong-entry', line, sentence: wrote + use };
  }
  const seen = factOf(fault.read);
  if (fault.kind === 'padding') {
    const source = fault.source?.site.line ?? fault.read.site.origin;
    const cause = source
      ? t('It used {0} from line {1}, which lies outside the table.', seen, source)
      : t('It used {0}, which lies outside the table.', seen);
    return { kind: 'wrong-entry', line: source ?? line, sentence: `${wrote} ${cause}` };
  }
  return fault.kind === 'early'
    ? {
        kind: 'read-too-early',
        line,
        sentence: `${wrote} ${t('It read {0} too early, before that entry was finished.', seen)}`,
      }
    : {
        kind: 'wrong-entry',
        line,
        sentence: `${wrote} ${t('It read {0}, which this turn of the loop had already overwritten.', seen)}`,
      };
}

/** For a table in which nothing that matters is wrong. */
export function wrongAnswer(
  line: number,
  got: string,
  { reference }: Alignment,
  state: 'right' | 'harmless' | 'unfinished',
): Statement {
  const { answer, problem } = reference.solution;
  const facts = [line, showValue(got), problem.isYesNo ? String(answer === 1) : showValue(answer)] as const;
  const sentence = {
    right: () => t('Your table is right, but line {0} gives {1} as the answer. It should be {2}.', ...facts),
    harmless: () => t('Your table holds the right answer, {2}, but line {0} gives {1}.', ...facts),
    unfinished: () =>
      t('Line {0} gives {1} as the answer, without the entries that it needs. It should be {2}.', ...facts),
  }[state]();
  return { kind: 'wrong-answer', line, sentence };
}

function wroteOf(write: Write, { slot }: Spot, { table }: Alignment): string {
  const { line, kind } = write.site;
  const fact = factOf({ ...write, label: slot!.label });
  const turn = table.isUnrolled ? slot!.place[0] : 0;
  if (!Object.is(write.value, slot!.value))
    return t('Line {0} wrote {1}, and the entry ends as {2}.', line, fact, shown(slot!.value));
  if (kind === 'return') return t('Line {0} returned {1}.', line, fact);
  return turn
    ? t('Line {0} wrote {1} in turn {2} of its loop.', line, fact, turn)
    : t('Line {0} wrote {1}.', line, fact);
}

function shouldBe({ offset }: Spot, alignment: Alignment): string {
  const { solution, table, blocked } = alignment.reference;
  const right = table.get(offset);
  if (blocked[offset]) return t('That cell is blocked, so no route may use it.');
  if (right === null) return t('No route passes through that state.');
  const explanation = explain(solution, { table, offset });
  const { parts, reads } = explanation;
  const labels = reads.map(({ entry }) =>
    entry.table === table ? alignment.labelAt(entry.offset) : undefined,
  );
  // In a rolling row one name may stand for two entries, and a long list of names says less than its numbers.
  const isNamed =
    labels.length > 0 &&
    labels.length <= MAX_NAMES &&
    labels.every(Boolean) &&
    new Set(labels).size === labels.length;
  if (isNamed && reads.length === 1 && table.goal === 'count' && reads[0].value === right) {
    const facts = [showValue(right), code(labels[0]!)] as const;
    return blocked[reads[0].entry.offset]
      ? t('It should be {0}, because it comes only from {1}, which is blocked.', ...facts)
      : t('It should be {0}, because it comes only from {1}, which is {0}.', ...facts);
  }
  const named = parts.map(({ text, read }) => (read === undefined ? text : labels[read])).join('');
  const equation = isNamed ? `${code(named)} = ${equationOf(explanation)}` : equationOf(explanation);
  return equation === showValue(right)
    ? t('It should be {0}.', showValue(right))
    : t('It should be {0}, because {1}.', showValue(right), equation);
}

function holdsInput({ offset, slot }: Spot, { reference: { solution, table } }: Alignment): boolean {
  return table.cellsOf(offset).some(([row, col]) => cellOf(solution.grid, row, col) === slot?.value);
}

function factOf(event: LogEvent & { label?: string }): string {
  return code(`${event.label ?? labelOf(event)} = ${shown(event.value)}`);
}

function shown(value: UserValue | undefined): string {
  return value === undefined ? t('no number') : textOf(value);
}

function code(text: string): string {
  return `\`${text}\``;
}
