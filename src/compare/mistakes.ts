// The catalogue of common mistakes, each as the arithmetic that a program with it would do.

import { t } from '@vscode/l10n';
import { grouped } from '../basics';
import type { Grid } from '../input/grid';
import { constant, type Expr } from '../recurrence/expression';
import type { Solution } from '../solve/solution';
import { formulaOver } from './formula';
import { Mark, type Marks } from './marks';
import { isOwnCell, type Overlay } from './overlay';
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
  cause?: string;
  /** Of one family's mistakes that fit, the first is the simplest. */
  family?: string;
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
  /** It is so easy to fit by chance that it must explain this many entries. */
  least?: number;
  /** It may show in base cases alone. For any other mistake, a wrong base case is the simpler account. */
  inBaseCase?: boolean;
  /** It reads what blocked entries hold. */
  readsMarkers?: boolean;
}

export function mistakesFor(overlay: Overlay, marks: Marks, unexplained: Int32Array): Mistake[] {
  const { reference } = overlay;
  const { goal, rule, walkers } = reference.table;
  const { body } = rule;
  if (goal === 'count') return countingMistakes(reference);
  const bound = boundOf(body);
  const mistakes: Mistake[] = [];
  if (bound?.op === 'max') {
    const { limit } = bound;
    mistakes.push(
      {
        cause: t('The lower bound of {0} is left out: an entry may never fall below it.', limit),
        body: withBound(body, null),
        family: 'bound',
        inBaseCase: true,
      },
      {
        cause: t('The lower bound is {0}, where it should be {1}.', limit - 1, limit),
        body: withBound(body, limit - 1),
        family: 'bound',
        inBaseCase: true,
      },
    );
  }
  const hasChoice = unexplained.subarray(0, 10_000).some((offset) => reference.termsOf(offset) > 1);
  if (hasChoice)
    mistakes.push(
      ...withSwaps(body).map((body, at) => ({
        cause: t('min and max are swapped.'),
        body,
        family: at ? 'bound' : undefined,
      })),
    );
  if (walkers.length === 2) {
    mistakes.push({
      cause: t('A cell that both walkers stand on is counted twice.'),
      body: withoutSharing(body),
      inBaseCase: true,
    });
  }
  return [...mistakes, ...standInMistakes(overlay, marks, unexplained[0])];
}

const MISTYPED_MODULI = [10_000_007, 100_000_007, 10_000_000_007, 1_000_000_000, 1_000_000_009, 998_244_353];

function countingMistakes({ table, readsOf, blocked }: Reference): Mistake[] {
  const { body } = table.rule;
  const modulus = modulusOf(body);
  const exact = withModulus(body);
  const hasWalls = blocked.includes(1);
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
    ...[...moduli, wraps(32), wraps(64), doubles].map((mistake) => ({
      ...mistake,
      family: 'size',
      everywhere: true,
    })),
    {
      cause: t('The first row or column stays 1 behind a blocked cell, although no route reaches it there.'),
      body: constant(1, body.span),
      within: (offset) =>
        hasWalls && table.sizes.length === 2 && !blocked[offset] && readsOf(offset).length === 1,
    },
    {
      cause: t('The marker on a blocked cell is added as if it were a count.'),
      body: exact,
      family: 'size',
      within: (offset) => !blocked[offset],
      readsMarkers: true,
    },
  ];
}

const HUGE = 2 ** 40;

/** Where the recurrence skips a read, the program took a number, which the first entry that differs gives away. */
function standInMistakes(overlay: Overlay, marks: Marks, first: number): Mistake[] {
  const { reference, heldAt } = overlay;
  const { table, solution, readsOf } = reference;
  const hasUnreachable = readsOf(first).some((offset) => table.get(offset) === null);
  const withHuge = formulaOver(reference, () => null, withEveryRead(table.rule.body, HUGE))(first);
  const guesses = [0, -1, -(2 ** 31) - 1, Number(heldAt(first)) - (Number(withHuge) - HUGE)];
  for (const read of readsOf(first)) if (marks[read] === Mark.DontCare) guesses.push(Number(heldAt(read)));
  return [...new Set(guesses.filter(Number.isSafeInteger))].slice(0, 6).map((standIn) => ({
    cause: describeStandIn(standIn, reference, hasUnreachable),
    body: withStandIn(table.rule.body, standIn),
    family: 'stand-in',
    everywhere: true,
    // Adding 0 overflows nothing.
    within: (offset) => !overflows(standIn) || !isOwnCell(overlay, offset, 0),
    least: isLikelyStandIn(standIn, solution.grid) ? 1 : 2,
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

function describeStandIn(
  standIn: number,
  { table: { goal, walkers } }: Reference,
  hasUnreachable: boolean,
): string {
  if (overflows(standIn)) return t('“Infinity” overflows a 32-bit integer when a cell is added to it.');
  if (goal === 'min' ? standIn > 1 : standIn < -1) {
    return t('“Infinity” is only {0}, so it wins against a real value.', standIn);
  }
  return hasUnreachable
    ? t('An unreachable state is counted as {0}, so routes can start from it.', standIn)
    : walkers.length
      ? t('A cell outside the grid is counted as {0}, where it should be skipped.', standIn)
      : t('An entry outside the table is counted as {0}, where it should be skipped.', standIn);
}
