import type { Span } from '../basics';
import type { Problem } from '../recurrence/problem';

const REACH = 400;
/** A whole number that is not the start of a longer expression. */
const NUMBER = String.raw`(-?\d{1,15})(?![\w.]|\s*[-+*/%]\s*[\w(])`;

/** The parameters that stand beside the grid: as `k = 3`, or as the call's further arguments. */
export function paramsBeside({ params }: Problem, text: string, grid: Span): Record<string, number> {
  const before = text.slice(Math.max(0, grid.start - REACH), grid.start);
  const after = text.slice(grid.end, grid.end + REACH);
  const isFirstArgument = /\w\(\s*[^(),=]*$/.test(before);
  const further = isFirstArgument
    ? (/^((?:\s*,\s*-?\d{1,15})+)\s*\)/.exec(after)?.[1].split(',').slice(1) ?? [])
    : [];

  return Object.fromEntries(
    params.flatMap(({ name }, at) => {
      const assignment = new RegExp(
        String.raw`(?<![\p{L}\p{N}_.]|for\s*\(\s*\w*\s*)${name}["']?\s*(?::\s*\w+\s*=|:=|[=:])\s*${NUMBER}`,
        'gu',
      );
      const [earlier, later] = [
        [...before.matchAll(assignment)].at(-1),
        [...after.matchAll(assignment)].at(0),
      ];
      const nearer =
        earlier && later && distance(before.slice(earlier.index)) < distance(after.slice(0, later.index))
          ? earlier
          : (later ?? earlier);
      const digits = further.length === params.length ? further[at] : nearer?.[1];
      return digits === undefined ? [] : [[name, Number(digits)]];
    }),
  );
}

/** In lines. Another grid or an empty line in between most likely ends the example. */
function distance(between: string): number {
  return between.split('\n').length + (/\n\s*\n|[[{]\s*[[{]/.test(between) ? REACH : 0);
}
