import { answerEntry, type Entry } from '../solve/solution';
import { readLister } from '../solve/explain/trace';
import { isMarker } from './fillers';
import type { IndexMapping } from './layouts';
import { Mark, type Marks } from './marks';

/** How far the user's program seems to have got. */
export interface Progress {
  /** The program is paused, perhaps between two statements that make one entry. */
  live: boolean;
  /** The entries that the answer is read from. */
  answers: number[];
  /** All of those are right. */
  hasAnswer: boolean;
  /** The entries that a fill reaches last have not been touched. */
  stoppedEarly: boolean;
}

/** Also marks as wrong an idle entry with a real value that the answer is read from. */
export function progressOf({ reference, heldAt }: IndexMapping, marks: Marks, live: boolean): Progress {
  const { solution, table, order } = reference;
  const list = readLister(solution);
  const within = (entry: Entry): number[] =>
    entry.table === table ? [entry.offset] : entry.table.indexNames.length ? [] : list(entry).flatMap(within);
  const answers = within(answerEntry(solution));
  const [answer] = answers;
  const isIdle = answers.length === 1 && marks[answer] === Mark.Idle;
  if (isIdle && heldAt(answer)! > 0 && !isMarker(heldAt(answer)!, reference)) marks[answer] = Mark.Wrong;
  // An entry that should be 0 looks the same before and after.
  const telling = answers.filter((offset) => table.get(offset) || marks[offset] === Mark.Wrong);
  const ends = telling.length ? telling : [order.findLast((offset) => table.get(offset)) ?? order[0]];
  const stoppedEarly = ends.some((offset) => marks[offset] === Mark.Blank || marks[offset] === Mark.Absent);
  const isRight = (offset: number): boolean =>
    marks[offset] === Mark.Absent
      ? !table.get(offset)
      : marks[offset] === Mark.Same || marks[offset] === Mark.Idle;
  return { live, answers, hasAnswer: answers.length > 0 && answers.every(isRight), stoppedEarly };
}
