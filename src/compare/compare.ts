import { t } from '@vscode/l10n';
import type { Value } from '../basics';
import { MAX_ENTRIES, type UserTable } from '../input/user-table';
import { Refusal } from '../refusal';
import { entryAt, type Solution } from '../solve/solution';
import type { Work } from '../work';
import { align, type Alignment } from './alignment';
import { alignBest, byPreference, isBeyondDoubt, isRelated } from './choose';
import { comparisonOf, type Comparison, type EntryState } from './comparison';
import { fillersOf } from './fillers';
import { mappingsOf, rollingMappingsOf } from './index-mapping';
import { Mark } from './marks';
import { overlayOf, type Overlay, type Subject } from './overlay';
import type { Reference } from './reference';
import { otherReferencesOf, ownReferencesOf } from './references';
import { flattened, halvesOf } from './shapes';
import { verdictOf } from './verdict';

export interface CompareOptions {
  /** Where the table came from, for the panel. */
  source: string;
  /** The table is that of a paused program. */
  live?: boolean;
  /** The program is known to give a wrong answer, so it is never told that it may still be right. */
  answerIsWrong?: boolean;
  /** The name of the layout to take, if the table's shape allows it. */
  layout?: string;
  /** Told when the user chooses a layout. */
  onLayout?(name: string): void;
  onDismiss?(): void;
}

const MAX_LISTED = 24;

const STATES: Record<Mark, EntryState> = {
  [Mark.Outside]: 'unfilled',
  [Mark.Same]: 'same',
  [Mark.DontCare]: 'same',
  [Mark.Unfilled]: 'unfilled',
  [Mark.Skipped]: 'unfilled',
  [Mark.Partial]: 'unfilled',
  [Mark.Wrong]: 'wrong',
};

/** The layouts that a table's shape allows, the most promising first, and the best if any fits. */
interface Choice {
  overlays: Overlay[];
  best: Alignment | undefined;
}

/** Lines the user's table up with a right one, in the layout that they most likely meant. */
export function* compare(solution: Solution, user: UserTable, options: CompareOptions): Work<Comparison> {
  const { main } = solution;
  if (!main) throw new Refusal('no-table', t('This problem has no table to compare with.'));
  if (main.length > MAX_ENTRIES)
    throw new Refusal('too-large', t('The right table is too large to compare with.'));
  const { source } = options;
  const choice = yield* chooseWithPairs(solution, user, options);
  const byName = new Map<string, Overlay>();
  for (const overlay of [...(choice.best ? [choice.best.overlay] : []), ...choice.overlays])
    if (!byName.has(overlay.mapping.name) && byName.size < MAX_LISTED)
      byName.set(overlay.mapping.name, overlay);
  const layouts = [...byName.keys()];
  const controls: Pick<Comparison, 'layouts' | 'withLayout' | 'dismiss'> = {
    layouts,
    *withLayout(index) {
      options.onLayout?.(layouts[index]);
      return yield* present(yield* align(byName.get(layouts[index])!));
    },
    dismiss: () => options.onDismiss?.(),
  };

  function* present(alignment: Alignment): Work<Comparison> {
    const { overlay, marks, cause, isWrong } = alignment;
    const { reference, mapping, heldAt } = overlay;
    const found = yield* verdictOf(alignment);
    const comparison = comparisonOf({
      ...found,
      verdict: [found.verdict, ...user.notes].join(' '),
      source,
      solution: reference.solution,
      table: reference.table,
      stateAt: (offset) =>
        heldAt(offset) === undefined && marks[offset] !== Mark.Wrong
          ? 'unfilled'
          : marks[offset] === Mark.Wrong && !isWrong
            ? 'same'
            : STATES[marks[offset] as Mark],
      valueAt: (offset) => (marks[offset] === Mark.Outside ? undefined : heldAt(offset)),
      cause,
      user,
    });
    return { ...comparison, ...controls, layout: layouts.indexOf(mapping.name) };
  }

  if (choice.best) return yield* present(choice.best);
  const sentences = [
    layouts.length
      ? t('Your table seems to use another recurrence, so no entry is marked.')
      : t(
          'Your table is {0}, which cannot hold the right one, {1}. It seems to use another recurrence.',
          user.sizes.join(' × '),
          main.sizes.join(' × '),
        ),
    ...(options.answerIsWrong ? [] : [t('It may still be right.')]),
  ];
  const unrelated = comparisonOf({
    source,
    solution,
    table: main,
    outcome: 'unrelated',
    verdict: sentences.join(' '),
    stateAt: () => 'unfilled',
    valueAt: () => undefined,
    user,
  });
  return { ...unrelated, ...controls };
}

/** A table of pairs is right if both halves are. Where only one half is a table of this problem, that one is judged. */
function* chooseWithPairs(solution: Solution, user: UserTable, options: CompareOptions): Work<Choice> {
  const whole = yield* choose(solution, user, options);
  if (user.sizes.length !== solution.main!.sizes.length + 1 || whole.best) return whole;
  const halves: Choice[] = [];
  for (const half of halvesOf(user)) halves.push(yield* choose(solution, half, options));
  const fitting = halves
    .filter(({ best }) => best)
    .sort((a, b) => a.best!.overlay.mapping.rarity - b.best!.overlay.mapping.rarity);
  const isPairExpected = solution.tables.filter(({ walkers }) => walkers.length).length > 1;
  return fitting.find(({ best }) => best!.isWrong === isPairExpected) ?? fitting[0] ?? whole;
}

function* choose(
  solution: Solution,
  user: UserTable,
  { live = false, layout }: CompareOptions,
): Work<Choice> {
  const own = yield* ownReferencesOf(solution);
  const fillers = yield* fillersOf(user, own[0]);
  const subjects = [user, flattened(user)].flatMap((shape) =>
    shape ? [{ user: shape, fillers, live }] : [],
  );
  let overlays = yield* overlaysOf(subjects, own);
  // Other recurrences must be solved first, so they are tried only if the problem's own leaves a doubt.
  let { alignments, sorted } = yield* alignBest(overlays, { firstOnly: true });
  if (layout !== undefined || !alignments.some(isBeyondDoubt)) {
    overlays = [...overlays, ...(yield* overlaysOf(subjects, yield* otherReferencesOf(solution)))];
    const chosen = overlays.find(({ mapping }) => mapping.name === layout);
    if (chosen) return { overlays, best: yield* align(chosen) };
    ({ alignments, sorted } = yield* alignBest(overlays, { done: alignments }));
  }
  const [best] = alignments.sort(byPreference);
  if (best && (yield* isRelated(best))) return { overlays: sorted, best };
  return {
    overlays: sorted,
    best: alignments.find(({ isWrong, strays, same }) => !isWrong && same > strays && (live || !strays)),
  };
}

function* overlaysOf(subjects: Subject[], references: Reference[]): Work<Overlay[]> {
  const overlays: Overlay[] = [];
  for (const reference of references) {
    for (const subject of subjects) {
      const { user, live } = subject;
      const mappings = mappingsOf(reference, user);
      if (
        user.keyed
          ? user.sizes.length < reference.table.sizes.length
          : mappings[0]?.rarity !== reference.traits.length
      ) {
        // A paused program may still add rows.
        if (live && !user.keyed && user.sizes.length === reference.table.sizes.length)
          mappings.push(...mappingsOf(reference, { sizes: user.sizes, keyed: true }));
        mappings.push(...rollingMappingsOf(reference, user));
      }
      for (const mapping of mappings) {
        const answer = reference.answers.at(-1);
        if (answer === undefined || mapping.placeOf(answer))
          overlays.push(yield* overlayOf(subject, mapping));
      }
      yield;
    }
  }
  return overlays;
}

/** Compares the main table of `mine`, a user's own recurrence on the same inputs, with the right one. */
export function* compareSolutions(right: Solution, mine: Solution, source: string): Work<Comparison> {
  const { main } = mine;
  if (!main) throw new Refusal('no-table', t('This problem has no table to compare with.'));
  const get = (indices: readonly number[]): Value =>
    indices.every((index, axis) => index >= 0 && index < main.sizes[axis])
      ? main.get(entryAt(main, [...indices]).offset)
      : null;
  return yield* compare(
    right,
    { sizes: main.sizes, get, notes: [] },
    { source, answerIsWrong: mine.answer !== right.answer },
  );
}
