import { t } from '@vscode/l10n';
import { Refusal } from '../refusal';
import type { Value } from '../basics';
import { entryAt, type Solution } from '../solve/solution';
import type { Work } from '../work';
import type { Comparison, EntryState } from './comparison';
import { layoutsOf, type IndexMapping } from './layouts';
import { lineUp, type Alignment } from './alignment';
import { Mark } from './marks';
import { referencesOf } from './references';
import { estimate } from './score';
import { MAX_ENTRIES, textOf, type UserTable } from '../input/user-table';
import { firstWrongOf, verdictOf } from './verdict';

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
/** Layouts get a full look until this many entries have had one. After that, only a few close rivals do. */
const FULL_LOOK_ENTRIES = 60_000;
const CLOSE_LOOKS = 4;
const CLOSE = 60;

const STATES: Record<Mark, EntryState> = {
  [Mark.Absent]: 'unfilled',
  [Mark.Blank]: 'unfilled',
  [Mark.Same]: 'same',
  [Mark.Idle]: 'same',
  [Mark.Wrong]: 'wrong',
};

/** Lines the user's table up with a right one, in the layout that accounts for most of it. */
export function* compare(solution: Solution, user: UserTable, options: CompareOptions): Work<Comparison> {
  const { main } = solution;
  if (!main) throw new Refusal('no-table', t('This problem has no table to compare with.'));
  if (main.length > MAX_ENTRIES)
    throw new Refusal('too-large', t('The right table is too large to compare with.'));
  const { source, live = false } = options;
  const estimates = yield* estimateLayouts(solution, user, live);
  const ranked = [...estimates.keys()].sort((a, b) => estimates.get(b)! - estimates.get(a)!);
  const deservesLook = (layout: IndexMapping, rank: number): boolean =>
    rank * main.length < FULL_LOOK_ENTRIES ||
    (rank < CLOSE_LOOKS && estimates.get(ranked[0])! - estimates.get(layout)! < CLOSE);
  let best: Alignment | undefined;
  for (const layout of ranked.slice(0, MAX_LISTED).filter(deservesLook)) {
    const lineup = yield* lineUp(layout, live);
    if (!best || lineup.score > best.score) best = lineup;
  }

  const layouts = [...new Set([...(best ? [best.layout] : []), ...ranked])].slice(0, MAX_LISTED);
  const unrelated: Comparison = {
    source,
    solution,
    table: main,
    outcome: 'unrelated',
    verdict: layouts.some(({ short }) => !short)
      ? t('Your table seems to use another recurrence, so no entry is marked. It may still be right.')
      : t(
          'Your table is {0}, which cannot hold the right one, {1}. It seems to use another recurrence, or to keep only some rows.',
          user.sizes.join(' × '),
          main.sizes.join(' × '),
        ),
    layouts: layouts.map(({ name }) => name),
    layout: undefined,
    *withLayout(index) {
      options.onLayout?.(layouts[index].name);
      return yield* present(yield* lineUp(layouts[index], live));
    },
    dismiss: () => options.onDismiss?.(),
    stateAt: () => 'unfilled',
    textAt: () => '',
    firstWrong: undefined,
    cause: undefined,
    raw: {
      sizes: user.sizes,
      textAt: (indices) => textOf(user.get(indices)),
    },
  };

  function* present(lineup: Alignment): Work<Comparison> {
    const { layout, marks, cause } = lineup;
    const { solution, table } = layout.reference;
    const offset = firstWrongOf(lineup);
    return {
      ...unrelated,
      solution,
      table,
      outcome: offset === undefined ? 'same' : 'wrong',
      verdict: [yield* verdictOf(lineup, offset), ...user.notes].join(' '),
      layout: layouts.indexOf(layout),
      stateAt: (at) => STATES[marks[at] as Mark],
      textAt: (at) => (marks[at] === Mark.Absent ? '' : textOf(layout.heldAt(at))),
      firstWrong: offset === undefined ? undefined : { table, offset },
      cause,
    };
  }

  const chosen = layouts.find(({ name }) => name === options.layout);
  if (chosen) return yield* present(yield* lineUp(chosen, live));
  return best?.fits ? yield* present(best) : unrelated;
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

function* estimateLayouts(
  solution: Solution,
  user: UserTable,
  live: boolean,
): Work<Map<IndexMapping, number>> {
  const estimates = new Map<IndexMapping, number>();
  for (const reference of yield* referencesOf(solution)) {
    // A printout that lacks rows may have been cut short.
    for (const layout of layoutsOf(reference, user).filter(({ short }) => live || !short)) {
      estimates.set(layout, estimate(layout));
      yield;
    }
  }
  return estimates;
}
