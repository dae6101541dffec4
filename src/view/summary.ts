import { t } from '@vscode/l10n';
import type { Comparison } from '../compare/comparison';

import type { Summary, Verdict } from '../protocol';
import { Refusal } from '../refusal';
import { listChosen, type Chosen } from '../solve/explain/chosen';
import { exactAnswer, hasModulus } from '../solve/explain/exact';
import { notesOn } from '../solve/explain/notes';
import { answerSentence } from '../solve/explain/sentence';
import type { Solution } from '../solve/solution';
import type { Work } from '../work';
import { idOf } from './arithmetic';
import { listsOf, typedText } from './lists';
import type { Solved } from './solved';
import { textOf } from './board';
import { recurrenceOf } from './textbook/recurrence';

/** With no more entries than this, the exact count is too quick to be worth a click. */
const QUICK_TO_COUNT = 12_000;

/** `shown` has the tables on show, which in a comparison may be those of another right recurrence. */
export function* summaryOf(
  { found, solution, route }: Solved,
  shown: Solution,
  wantsExact: boolean,
): Work<Summary> {
  return {
    sentence: answerSentence(solution, route),
    answer: textOf(solution.answer),
    exact: yield* exactOf(solution, wantsExact),
    notes: [...found.notes, ...(yield* notesOn(solution))],
    tables: shown.tables.map((table) => ({ name: table.name, recurrence: recurrenceOf(shown, table) })),
    lists: listsOf(solution).map((list) => ({ name: list.name, text: typedText(list) })),
    canWalk: route !== undefined,
    hasWalls: solution.problem.wall !== undefined,
  };
}

/** As in "Common letters: ace". Null if the route picks nothing. */
export function chosenSentence({ problem }: Solution, chosen: Chosen[]): string | null {
  return chosen.length ? `${problem.chosen ?? t('Chosen')}: ${listChosen(chosen)}` : null;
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
    hasWrites: !!comparison.program?.writes.length,
    firstWrong: firstWrong ? idOf(firstWrong) : null,
  };
}
