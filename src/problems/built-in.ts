import texts from 'built-in-problems';
import { checkProblem } from '../recurrence/check';
import type { Problem } from '../recurrence/problem';
import type { Work } from '../work';

/** The problems that a hover tries on a grid when nothing names one. */
export const CORE_IDS = ['dungeon', 'school-route', 'cherry-pickup'];

/** The core problems come first. */
export const BUILT_IN_IDS = [...new Set([...CORE_IDS, ...Object.keys(texts).sort()])];

const checked = new Map<string, Problem>();

/** Parses a problem's file when it is first asked for. */
export function builtInProblem(id: string): Problem | undefined {
  if (!checked.has(id) && BUILT_IN_IDS.includes(id)) {
    const { problem, diagnostics } = checkProblem(id, texts[id]);
    if (!problem) throw new Error(`${id}.dp: ${diagnostics[0].message}`);
    checked.set(id, problem);
  }
  return checked.get(id);
}

/** Parses every file that is not parsed yet, with a pause after each: all at once they take about 30 ms. */
export function* parseBuiltIns(): Work<void> {
  for (const id of BUILT_IN_IDS.filter((id) => !checked.has(id))) {
    builtInProblem(id);
    yield;
  }
}

export function builtInProblems(): Problem[] {
  return BUILT_IN_IDS.map((id) => builtInProblem(id)!);
}
