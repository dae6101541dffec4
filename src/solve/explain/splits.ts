// The route of an interval problem is a tree: an entry is built from several smaller ones at once.

import type { Work } from '../../work';
import { answerEntry, type Entry, type Route, type Solution } from '../solution';
import { termsOf, traceOf, type Trace } from './trace';

/** Whether the main table chooses between ways to split an entry. */
export function hasSplits({ main }: Solution): boolean {
  return (
    main !== undefined &&
    !main.walkers.length &&
    !main.rule.hasRoutes &&
    (main.goal === 'min' || main.goal === 'max')
  );
}

/** The first best split of each entry, from the answer down. An entry that is met twice is listed once. */
export function* splitRoute(
  solution: Solution,
): Work<Omit<Route, 'entries' | 'tracks' | 'parts' | 'listsAll'> | undefined> {
  if (solution.answer === null) return undefined;
  const [steps, splits]: [Entry[], Entry[][]] = [[], []];
  const seen = solution.all.map(() => new Set<number>());
  const open = (entry: Entry): { entry: Entry; parts: Entry[]; done: number } => ({
    entry,
    parts: partsOf(traceOf(solution, entry)),
    done: 0,
  });
  for (const stack = [open(answerEntry(solution))]; stack.length; yield) {
    const top = stack.at(-1)!;
    const part = top.parts[top.done++];
    if (part) {
      const offsets = seen[part.table.id];
      if (offsets.size < offsets.add(part.offset).size) stack.push(open(part));
      continue;
    }
    stack.pop();
    if (!top.entry.table.indexNames.length) continue;
    steps.push(top.entry);
    splits.push(top.parts.filter(({ table }) => table.indexNames.length));
  }
  return steps.length
    ? { steps, splits, paths: [], block: undefined, trail: steps, firstTrail: steps }
    : undefined;
}

/** The entries that a value was made of, through the first winner of each `min` and `max`. */
function partsOf(trace: Trace): Entry[] {
  const { expr, args, value, entry } = trace;
  if (value === null) return [];
  if (entry) return [entry];
  if (expr.kind === 'if') return partsOf(args.at(-1)!);
  const terms = termsOf(trace);
  const isChoice = 'op' in expr && (expr.op === 'min' || expr.op === 'max');
  return isChoice ? partsOf(terms.find((term) => term.value === value)!) : terms.flatMap(partsOf);
}
