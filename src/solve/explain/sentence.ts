import { t } from '@vscode/l10n';
import { countsCells } from './route';
import type { Route, Solution } from '../solution';

/** The answer in the problem's own words, which say why where there is no route. */
export function answerSentence(solution: Solution, route: Route | undefined): string {
  const { problem, answer, params } = solution;
  const isExplained = problem.isYesNo
    ? answer === 1
    : route !== undefined || (countsCells(solution) && answer !== 0);
  const isSaid = answer !== null && (isExplained || !problem.isYesNo);
  const own = (isExplained ? undefined : problem.otherwise) ?? (isSaid ? problem.says : undefined);
  if (problem.isYesNo && own === undefined) return answer ? t('The answer is yes.') : t('The answer is no.');
  if (own === undefined)
    return answer === null
      ? t('There is no answer: it comes to “none”.')
      : t('The answer is {0}.', String(answer));
  const values = new Map([...Object.entries(params), ['answer', answer ?? 'none'] as const]);
  return own.replace(/\{([^{}]+)\}/g, (whole, name: string) => String(values.get(name) ?? whole));
}
