// What a picture of two indices shows of a table that has more, and where the answer comes from.
import { t } from '@vscode/l10n';
import { equationOf, explain } from '../solve/explain/explain';
import { extraIndices, project, readByAnswer } from '../solve/explain/projection';
import { answerEntry, labelOf, type Solution, type Table } from '../solve/solution';
import type { Work } from '../work';
import { sliceHolding, type Plane } from './plane';

export function* captionOf(
  solution: Solution,
  { table, others, slice, totals, onGrid }: Plane,
): Work<string | null> {
  if (!others.length) return null;
  if (!slice) return yield* describeProjection(solution, table, totals !== undefined);
  const values = others.map((index, at) => `${table.indexNames[index]} = ${slice[at]}`).join(', ');
  const { best } = yield* readByAnswer(solution, table);
  if (!onGrid && table.walkers.length === 2)
    return t(
      'Only the entries with {0}. Each is one pair of places for “{1}” and “{2}”.',
      values,
      ...walkerNames(table),
    );
  const isAnswers =
    best &&
    sliceHolding(solution, best).join() === slice.join() &&
    solution.answer === table.get(best.offset);
  return isAnswers
    ? t('Only the entries with {0}, where the answer is.', values)
    : t('Only the entries with {0}.', values);
}

/** Where the answer is a sum over several cells, no one of them shows it. */
export function describeSum(solution: Solution, { table, totals }: Plane): string | null {
  const answer = answerEntry(solution);
  if (answer.table.goal !== 'count') return null;
  const explanation = explain(solution, answer);
  const entries = explanation.reads.map(({ entry }) => entry);
  const cells = new Set(
    entries.map((entry) => (totals ? String(entry.table.cellsOf(entry.offset)[0]) : entry.offset)),
  );
  const isSpread = cells.size > 1 && entries.every((entry) => entry.table === table);
  return isSpread ? t('The answer comes from several entries: {0}.', equationOf(explanation)) : null;
}

/** Says which of the entries on a grid cell is the one shown. */
export function* describeProjection(solution: Solution, table: Table, isSum: boolean): Work<string | null> {
  const { indexNames, goal, walkers } = table;
  const { used } = yield* readByAnswer(solution, table);
  const only = (axis: number): number =>
    used[axis].indexOf(1) === used[axis].lastIndexOf(1) ? used[axis].indexOf(1) : -1;
  const extra = extraIndices(table);
  const fixed = extra.filter((axis) => only(axis) >= 0).map((axis) => `${indexNames[axis]} = ${only(axis)}`);
  const varying = extra.filter((axis) => only(axis) < 0);
  const names = varying.map((axis) => indexNames[axis]).join(', ');
  const over = varying.some((axis) => used[axis].includes(0))
    ? t('each {0} that the answer uses', names)
    : t('every {0}', names);

  const sentences = fixed.length
    ? [t('Only the entries with {0}, where the answer is.', fixed.join(', '))]
    : [];
  if (walkers.length > 1) {
    const [first, ...rest] = walkerNames(table);
    const other = rest.join(', ');
    if (isSum)
      sentences.push(t('Each cell adds up the entries with “{0}” on it, wherever “{1}” is.', first, other));
    else if (goal === 'min')
      sentences.push(t('Each cell shows the least entry with “{0}” on it, wherever “{1}” is.', first, other));
    else
      sentences.push(
        t('Each cell shows the greatest entry with “{0}” on it, wherever “{1}” is.', first, other),
      );
  } else if (isSum) sentences.push(t('Each cell adds up its entries over {0}, as the answer does.', over));
  else if (varying.length)
    sentences.push(
      goal === 'min'
        ? t('Each cell shows its least entry over {0}.', over)
        : t('Each cell shows its greatest entry over {0}.', over),
    );
  const { pinned } = yield* project(solution, table);
  if (pinned) sentences.push(t('The answer’s cell shows the answer’s own entry, {0}.', labelOf(pinned)));
  return sentences.join(' ') || null;
}

function walkerNames({ walkers }: Table): string[] {
  return walkers.map(({ label }, walker) => label ?? t('Walker {0}', walker + 1));
}
