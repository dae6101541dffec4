// The catalogue of common mistakes, each as the arithmetic that a program with it would do.

import { t } from '@vscode/l10n';
import { grouped } from '../basics';
import type { Grid } from '../input/grid';
import { constant, type Expr } from '../recurrence/expression';
import type { Solution } from '../solve/solution';
import { isMarker, isOwnCell } from './fillers';
import type { IndexMapping } from './layouts';
import { formulaOver } from './formula';
import { Mark, type Marks } from './marks';
import type { Reference } from './reference';
import {
  boundOf,
  modulusOf,
  withBound,
  withEveryRead,
  withModulus,
  withoutSharing,
  withStandIn,
  withSwaps,
} from './rewrites';

export interface Mistake {
  cause: string;
  body: Expr;
  /** The grid that the program worked on, if it misread the real one. */
  solution?: Solution;
  /** The program's numbers wrap around at this many bits, or are doubles. */
  bits?: number;
  rounds?: boolean;
  /** It shows in every entry that reads another. Otherwise a program may have it only in the border or the middle. */
  everywhere?: boolean;
  /** The only entries that it can affect. */
  within?(offset: number): boolean;
  /** It is so easy to fit to one entry that it must explain two. */
  needsTwo?: boolean;
  /** It must show in an entry that chooses between others. */
  needsChoice?: boolean;
  /** It reads what blocked entries hold. */
  readsMarkers?: boolean;
}

/** In the order in which they are tried: of two that give the same numbers, the first is named. */
export function mistakesFor(layout: IndexMapping, marks: Marks, misreadings: Mistake[]): Mistake[] {
  const { reference } = layout;
  const { goal, rule, walkers } = reference.table;
  const { body } = rule;
  if (goal === 'count') return [...countingMistakes(reference), ...misreadings];
  const bound = boundOf(body);
  const mistakes: Mistake[] = [];
  if (bound?.op === 'max') {
    const { limit } = bound;
    mistakes.push(
      {
        cause: t('The lower bound of {0} is left out: an entry may never fall below it.', limit),
        body: withBound(body, null),
      },
      {
        cause: t('The lower bound is {0}, where it should be {1}.', limit - 1, limit),
        body: withBound(body, limit - 1),
      },
    );
  }
  mistakes.push(
    ...withSwaps(body).map((body) => ({ cause: t('min and max are swapped.'), body, needsChoice: true })),
  );
  if (walkers.length === 2) {
    mistakes.push({
      cause: t('A cell that both walkers stand on is counted twice.'),
      body: withoutSharing(body),
    });
  }
  return [...mistakes, ...standInMistakes(layout, marks)];
}

const MISTYPED_MODULI = [10_000_007, 100_000_007, 10_000_000_007, 1_000_000_000, 1_000_000_009, 998_244_353];

function countingMistakes({ table, readsOf, blocked }: Reference): Mistake[] {
  const { body } = table.rule;
  const modulus = modulusOf(body);
  const exact = withModulus(body);
  const wraps = (bits: number): Mistake => ({
    cause: modulus
      ? t('The counts overflow a {0}-bit integer. Take the remainder at every entry.', bits)
      : t('The counts overflow a {0}-bit integer.', bits),
    body: exact,
    bits,
  });
  const doubles: Mistake = {
    cause: modulus
      ? t(
          'The counts are doubles, which are rounded past 2⁵³. Take the remainder at every entry, not only at the end.',
        )
      : t('The counts are doubles, which are rounded past 2⁵³.'),
    body: exact,
    rounds: true,
  };
  const moduli = modulus
    ? [
        {
          cause: t(
            'The modulus is left out. That is safe only with integers of any size, and the remainder taken at the end.',
          ),
          body: exact,
        },
        ...MISTYPED_MODULI.filter((other) => other !== modulus).map((other) => ({
          cause: t('The modulus is {0}, where it should be {1}.', grouped(other), grouped(modulus)),
          body: withModulus(body, other),
        })),
      ]
    : [];
  return [
    ...[...moduli, wraps(32), wraps(64), doubles].map((mistake) => ({ ...mistake, everywhere: true })),
    {
      cause: t('The first row or column stays 1 behind a blocked cell, although no route reaches it there.'),
      body: constant(1, body.span),
      within: (offset) => table.sizes.length === 2 && !blocked[offset] && readsOf(offset).length === 1,
    },
    {
      cause: t('The marker on a blocked cell is added as if it were a count.'),
      body: exact,
      within: (offset) => !blocked[offset],
      readsMarkers: true,
    },
  ];
}

const HUGE = 2 ** 40;

/** Where the recurrence skips a read, the program took a number, which the first entry that differs gives away. */
function standInMistakes({ reference, heldAt }: IndexMapping, marks: Marks): Mistake[] {
  const { table, order, solution } = reference;
  const idle = order.find((offset) => marks[offset] === Mark.Idle);
  const first = order.find(
    (offset) =>
      marks[offset] === Mark.Wrong || (marks[offset] === Mark.Idle && !isMarker(heldAt(offset)!, reference)),
  );
  const guesses = [0, -(2 ** 31) - 1];
  if (idle !== undefined) guesses.push(Number(heldAt(idle)));
  if (first !== undefined) {
    const withHuge = formulaOver(reference, () => null, withEveryRead(table.rule.body, HUGE))(first);
    guesses.push(Number(heldAt(first)) - (Number(withHuge) - HUGE));
  }
  return [...new Set(guesses.filter(Number.isSafeInteger))].map((standIn) => ({
    cause: describeStandIn(standIn, table.goal, idle !== undefined),
    body: withStandIn(table.rule.body, standIn),
    everywhere: true,
    // Adding 0 overflows nothing.
    within: (offset) => !overflows(standIn) || !isOwnCell(0, offset, reference),
    needsTwo: !isLikelyStandIn(standIn, solution.grid),
  }));
}

const overflows = (standIn: number): boolean => Math.abs(Math.abs(standIn) - 2 ** 31) <= 1;

function isLikelyStandIn(standIn: number, { min, max }: Grid): boolean {
  const size = Math.abs(standIn);
  return (
    standIn === 0 ||
    standIn === -1 ||
    overflows(standIn) ||
    (size > 1 && (size + 1) % 50 <= 2 && (standIn > max || standIn < min))
  );
}

function describeStandIn(standIn: number, goal: string | undefined, hasUnreachable: boolean): string {
  if (overflows(standIn)) return t('“Infinity” overflows a 32-bit integer when a cell is added to it.');
  if (goal === 'min' ? standIn > 1 : standIn < -1) {
    return t('“Infinity” is only {0}, so it wins against a real value.', standIn);
  }
  return hasUnreachable
    ? t('An unreachable state is counted as {0}, so routes can start from it.', standIn)
    : t('A cell outside the grid is counted as {0}, where it should be skipped.', standIn);
}
