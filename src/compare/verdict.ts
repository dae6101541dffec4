import { t } from '@vscode/l10n';
import { grouped } from '../basics';
import { textOf } from '../input/user-table';
import { labelOf } from '../solve/solution';
import type { Work } from '../work';
import type { Alignment } from './alignment';
import type { Findings } from './comparison';
import { Mark, withMark } from './marks';
import { isExplicitBlank } from './memo';
import { find } from './offsets';
import type { Reference } from './reference';

type Verdict = Pick<Findings, 'outcome' | 'verdict' | 'tentative' | 'firstWrong'>;

export function* verdictOf(alignment: Alignment): Work<Verdict> {
  if (alignment.isWrong) return yield* wrongVerdict(alignment);
  const { overlay, transform } = alignment;
  const caveat = transform?.note ?? lastStepOf(overlay.reference);
  const doubt = (yield* progressOf(alignment)) ?? (yield* conditionOf(alignment));
  const sentences = [
    doubt ?? (caveat ? t('Your table is right, but not yet the answer.') : t('Your table is right.')),
    caveat,
    overlay.mapping.rolling && t('Only the rows that a rolling array keeps were compared.'),
  ];
  return { outcome: 'same', verdict: sentences.filter(Boolean).join(' '), tentative: !!(doubt ?? caveat) };
}

/** How far a paused program has got, unless it has finished. */
function* progressOf({ overlay, marks, same }: Alignment): Work<string | undefined> {
  const { reference, heldAt, mapping, live } = overlay;
  const unfilled = yield* withMark(overlay, marks, Mark.Unfilled);
  const [partial] = yield* withMark(overlay, marks, Mark.Partial);
  const isEarlyRow =
    live && mapping.rolling && reference.answers.some((offset) => marks[offset] === Mark.Outside);
  if (!unfilled.length && partial === undefined && !isEarlyRow) return undefined;
  if (!same && partial === undefined) return t('Nothing is filled in yet.');
  const sentences = [t('Your table is right so far.')];
  if (unfilled.length)
    sentences.push(
      t(
        'Entries not filled: {0}, the first at {1}.',
        grouped(unfilled.length),
        placeOf(reference, unfilled[0]),
      ),
    );
  if (partial !== undefined) {
    const facts = [
      placeOf(reference, partial),
      textOf(heldAt(partial)),
      textOf(reference.table.get(partial)),
    ];
    sentences.push(t('At {0} it holds {1}, from only some of the terms. That must become {2}.', ...facts));
  }
  return sentences.join(' ');
}

/** Fewer values than this can agree with a reversed layout by chance. */
const CONVINCING = 10;

/** Where a right program and a wrong one would print the same, what it takes to be the right one. */
function* conditionOf({ overlay, marks, same, strays }: Alignment): Work<string | undefined> {
  const { reference, heldAt, mapping } = overlay;
  const skipped = yield* find(yield* withMark(overlay, marks, Mark.Skipped), (offset) => {
    const held = heldAt(offset);
    return held !== undefined && (strays > 0 || !isExplicitBlank(overlay, held));
  });
  if (skipped !== undefined) {
    return t(
      'Your table is right if it is a memo, where {1} means “not stored”. If not, it first goes wrong at {0}, where {2} is right.',
      placeOf(reference, skipped),
      textOf(heldAt(skipped)),
      textOf(reference.table.get(skipped)),
    );
  }
  if (reference.table.walkers.length > 1 && strays > same)
    return t(
      'Your table is right wherever a route reaches, but it mostly holds values where none does. Check that those are not used.',
    );
  return mapping.reversed && same < CONVINCING
    ? t('Your table is right if you store it backwards, as {0}.', mapping.name)
    : undefined;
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
  const { reference, heldAt, mapping, live } = overlay;
  const wrong = yield* withMark(overlay, marks, Mark.Wrong);
  const firstWrong = yield* firstOf(wrong, alignment);
  const [held, right] = [heldAt(firstWrong), reference.table.get(firstWrong)];
  const facts = [placeOf(reference, firstWrong), textOf(held), textOf(right)];
  const sentences = [
    held === undefined
      ? t('Your table first goes wrong at {0}: it holds nothing, where {2} is right.', ...facts)
      : right === null
        ? reference.table.walkers.length
          ? t('Your table first goes wrong at {0}: it holds {1}, but no route reaches that state.', ...facts)
          : t('Your table first goes wrong at {0}: it holds {1}, but that entry has no value.', ...facts)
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
