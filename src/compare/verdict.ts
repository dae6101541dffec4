import { t } from '@vscode/l10n';
import { grouped } from '../basics';
import { textOf } from '../input/user-table';
import { labelOf } from '../solve/solution';
import type { Work } from '../work';
import type { Alignment } from './alignment';
import type { Findings } from './comparison';
import { Mark } from './marks';
import { find, select } from './offsets';
import type { Reference } from './reference';

type Verdict = Pick<Findings, 'outcome' | 'verdict' | 'tentative' | 'firstWrong'>;

export function* verdictOf(alignment: Alignment): Work<Verdict> {
  if (alignment.isWrong) return yield* wrongVerdict(alignment);
  const { overlay, marks, disguise } = alignment;
  const { entries, reference, heldAt, mapping, live } = overlay;
  const { table } = reference;
  const marked = (mark: Mark): Work<Int32Array> =>
    select(marks.includes(mark) ? entries : [], (offset) => marks[offset] === mark);
  const [unfilled, partial] = [yield* marked(Mark.Unfilled), yield* marked(Mark.Partial)];
  const isPaused =
    unfilled.length + partial.length > 0 ||
    (live && !!mapping.rolling && reference.answers.some((offset) => !marks[offset]));
  const caveat = disguise?.note ?? lastStepOf(reference);
  const zeros = yield* select(yield* marked(Mark.Skipped), (offset) => heldAt(offset) === 0);
  if (zeros.length && !isPaused) {
    const verdict = t(
      'Your table is right if it is a memo, where 0 means “not stored”. If not, it first goes wrong at {0}, where {1} is right.',
      placeOf(reference, zeros[0]),
      textOf(table.get(zeros[0])),
    );
    return { outcome: 'same', verdict: caveat ? `${verdict} ${caveat}` : verdict, tentative: true };
  }

  const sentences = [
    !isPaused
      ? caveat
        ? t('Your table is right, but not yet the answer.')
        : t('Your table is right.')
      : alignment.same
        ? t('Your table is right so far.')
        : t('Nothing is filled in yet.'),
    unfilled.length && alignment.same
      ? t(
          'Entries not filled: {0}, the first at {1}.',
          grouped(unfilled.length),
          placeOf(reference, unfilled[0]),
        )
      : '',
    partial.length
      ? t(
          'At {0} it holds {1}, from only some of the terms. That must become {2}.',
          placeOf(reference, partial[0]),
          textOf(heldAt(partial[0])),
          textOf(table.get(partial[0])),
        )
      : '',
    caveat,
  ];
  return { outcome: 'same', verdict: sentences.filter(Boolean).join(' '), tentative: isPaused || !!caveat };
}

/** Where a variant's answer takes a step that the problem's own does not, such as adding 1. */
function lastStepOf({ solution: { problem, answer }, traits }: Reference): string | undefined {
  const { body, span } = problem.definitions[problem.answer];
  if (!traits.length || body.kind !== 'binary' || (body.op !== '+' && body.op !== '-')) return undefined;
  return t(
    'Your program must still work out `{0}`, which is {1}.',
    problem.source.slice(span.start, span.end),
    textOf(answer),
  );
}

function* wrongVerdict(alignment: Alignment): Work<Verdict> {
  const { overlay, marks } = alignment;
  const { entries, reference, heldAt, mapping, live } = overlay;
  const wrong = yield* select(entries, (offset) => marks[offset] === Mark.Wrong);
  const firstWrong = yield* firstOf(wrong, alignment);
  const [held, right] = [heldAt(firstWrong), reference.table.get(firstWrong)];
  const facts = [placeOf(reference, firstWrong), textOf(held), textOf(right)];
  const sentences = [
    held === undefined
      ? t('Your table first goes wrong at {0}: it holds nothing, where {2} is right.', ...facts)
      : right === null
        ? t('Your table first goes wrong at {0}: it holds {1}, but no route reaches that state.', ...facts)
        : t('Your table first goes wrong at {0}: it holds {1}, where {2} is right.', ...facts),
    wrong.length === 1
      ? t('No other entry differs.')
      : t('{0} entries differ in all.', grouped(wrong.length)),
  ];
  if (mapping.rolling)
    sentences.push(t('The earlier rows are gone, so the mistake may have begun in one of them.'));
  else if (live && wrong.length === 1 && marks.includes(Mark.Unfilled))
    sentences.push(t('If your program is about to change that entry, step on.'));
  return { outcome: 'wrong', verdict: sentences.join(' '), firstWrong };
}

/** The first wrong entry in the order of filling that reads no wrong one. */
function* firstOf(wrong: Int32Array, { overlay, marks }: Alignment): Work<number> {
  const { readsOf, table } = overlay.reference;
  const isFirst = (offset: number): boolean => readsOf(offset).every((read) => marks[read] !== Mark.Wrong);
  const first = (yield* find(wrong, isFirst))!;
  if (table.walkers.length < 2) return first;
  // Of one step's entries, that with both walkers on one cell shows which cell is at fault.
  const stepOf = (offset: number): number => Math.floor(offset / table.strides[0]);
  const isShared = (offset: number): boolean => new Set(table.cellsOf(offset).map(String)).size === 1;
  return (
    (yield* find(
      wrong,
      (offset) => stepOf(offset) === stepOf(first) && isShared(offset) && isFirst(offset),
    )) ?? first
  );
}

function placeOf({ table }: Reference, offset: number): string {
  const cells = table.cellsOf(offset);
  if (cells.length === 1 && table.sizes.length === 2) return t('row {0}, column {1}', ...cells[0]);
  const places = [...new Set(cells.map((cell) => `(${cell.join(', ')})`))];
  if (cells.length !== 2) return labelOf({ table, offset });
  return places.length === 1
    ? t('row {0}, column {1}, with both walkers there', ...cells[0])
    : t('the state with the walkers on {0} and {1}', ...places);
}
