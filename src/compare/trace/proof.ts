import { t } from '@vscode/l10n';
import { tablesReadBy, valueNodesOf } from '../../recurrence/expression';
import { isModulus } from '../../solve/analyse/goal';
import { showValue } from '../../solve/explain/explain';
import { firstRoute } from '../../solve/explain/route';
import { answerEntry, type Solution, type Table } from '../../solve/solution';
import type { Work } from '../../work';

/** What the right route proves of the program's answer, whatever idea the program follows. */
export function* proofOf(solution: Solution, got: string): Work<string> {
  const { answer, problem } = solution;
  const route = yield* firstRoute(solution);
  if (problem.isYesNo) {
    if (!/^(0|1|true|false)$/i.test(got))
      return t('Your program says {0}, which is neither yes nor no.', got);
    return answer
      ? t('Your program says no. The choice shown here works.')
      : t('Your program says yes, but no choice works: the table tries them all.');
  }
  if (!/^-?\d+$/.test(got)) return t('Your program says {0}, which is not a whole number.', got || '“”');
  const [theirs, right] = [showValue(got), showValue(answer)];
  const goal = goalOf(solution);
  if (goal === 'count')
    return t('Your program counts {0}. The table counts each way once, and finds {1}.', theirs, right);
  if (!route || !goal || answer === null || !isRouteValue(solution))
    return t('Your program says {0}. The table tries every choice, and comes to {1}.', theirs, right);
  if (BigInt(got) < answer === (goal === 'min'))
    return t(
      'Your program says {0}, but no route does that well. The best one, shown here, gives {1}.',
      theirs,
      right,
    );
  return goal === 'min'
    ? t('Your program says {0}. This route needs only {1}.', theirs, right)
    : t('Your program says {0}. This route reaches {1}.', theirs, right);
}

/** The goal of the nearest thing to the answer that has one. */
function goalOf(solution: Solution): Table['goal'] {
  const nearestFirst = new Set([answerEntry(solution).table]);
  for (const { goal, rule } of nearestFirst) {
    if (goal) return goal;
    for (const id of tablesReadBy([rule.body])) nearestFirst.add(solution.all[id]);
  }
  return undefined;
}

/** After a remainder, or in place of a route that does not count, a greater answer is not a greater total. */
function isRouteValue(solution: Solution): boolean {
  return !valueNodesOf(answerEntry(solution).table.rule.body).some(
    (node) => node.kind === 'if' || isModulus(node),
  );
}
