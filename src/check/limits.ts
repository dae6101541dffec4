// Says which limit or promise an edited input breaks.

import { t } from '@vscode/l10n';
import type { Inputs } from '../input/inputs';
import type { Allowed } from '../recurrence/syntax';
import { Refusal } from '../refusal';
import { describeAllowed, isAllowed } from '../solve/accept';
import { firstBreach } from '../solve/conditions';
import { solve } from '../solve/solve';
import type { Work } from '../work';
import { draftOf } from './generate/draft';
import { Sampler, type Sample } from './generate/sampler';
import type { Space } from './generate/space';

/** Throws a Refusal for inputs that the judge would never give. */
export function* validSample(space: Space, inputs: Inputs, seed: number, allowsNone: boolean): Work<Sample> {
  const solution = yield* solve(space.problem, inputs);
  const draft = draftOf(space, solution.inputs);
  const sample = yield* new Sampler(space, seed, allowsNone).exact(draft);
  if (sample) return sample;

  const { problem, dimensions, arrays, walls, answer, conditions } = space;
  const cells = draft.arrays.map((rows) => rows.flat());
  const limits: [name: string, allowed: Allowed | undefined, values: (number | string)[]][] = [
    ...dimensions.map(({ name, domain }): (typeof limits)[0] => [name, domain.allowed, [draft.shape[name]]]),
    ...arrays.map(({ name, domain }, at): (typeof limits)[0] => [name, domain.allowed, cells[at]]),
    ['walls', walls, [cells.flat().filter((cell) => cell === problem.wall).length]],
    ['answer', answer, solution.answer === null ? [] : [Number(solution.answer)]],
  ];
  const [name, allowed] =
    limits.find(([, allowed, values]) => allowed && !values.every((value) => isAllowed(allowed, value))) ??
    [];
  const span = (yield* firstBreach(Object.values(conditions).flat(), solution))?.condition.test.span;
  const reason = allowed
    ? t('The judge allows only {1} for {0}.', name!, describeAllowed(allowed))
    : span
      ? t('The judge promises {0}.', problem.source.slice(span.start, span.end).replace(/\s+/g, ' '))
      : t('There is no answer: it comes to “none”.');
  throw new Refusal('outside-limits', `${t('This input was not run.')} ${reason}`);
}
