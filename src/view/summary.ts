import { t } from '@vscode/l10n';
import type { Comparison } from '../compare/comparison';

import type { Summary, Verdict } from '../protocol';
import { Refusal } from '../refusal';
import { exactAnswer, hasModulus } from '../solve/explain/exact';
import { answerSentence } from '../solve/explain/sentence';
import type { Solution } from '../solve/solution';
import type { Work } from '../work';
import type { Solved } from './solved';
import { idOf } from './inspection';
import { textOf } from './board';

/** With no more entries than this, the exact count is too quick to be worth a click. */
const QUICK_TO_COUNT = 12_000;

export function* summaryOf({ found, solution, route }: Solved, wantsExact: boolean): Work<Summary> {
  return {
    sentence: answerSentence(solution, route),
    answer: textOf(solution.answer),
    exact: yield* exactOf(solution, wantsExact),
    notes: found.notes,
    tables: solution.tables.map(({ name, formula }) => ({ name, formula })),
    canWalk: route !== undefined,
    hasWalls: solution.problem.wall !== undefined,
  };
}

function* exactOf(solution: Solution, wanted: boolean): Work<Summary['exact']> {
  if (!hasModulus(solution) || solution.answer === null) return null;
  const entries = solution.tables.reduce((sum, { length }) => sum + length, 0);
  if (!wanted && entries > QUICK_TO_COUNT) return { text: null };
  try {
    const text = textOf(yield* exactAnswer(solution));
    return !wanted && text === textOf(solution.answer) ? null : { text };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (wanted) throw new Refusal(error.code, t('The exact count is too large to work out.'));
    return { text: null };
  }
}

export function verdictOf(comparison: Comparison): Verdict {
  const { outcome, tentative = false, verdict, cause, layouts, layout, firstWrong } = comparison;
  return {
    outcome,
    tentative,
    sentence: verdict,
    cause: cause ?? null,
    layouts,
    layout: layout ?? null,
    firstWrong: firstWrong ? idOf(firstWrong) : null,
  };
}
