import type { Span } from '../basics';
import type { Work } from '../work';
import { findAt } from './find-at';
import type { FoundGrid } from './grid';
import { markBefore } from './literal/trivia';
import { shiftError, shiftFound } from './shift';
import { onlyGrid } from './whole';

export { mayHoldGrid } from './may-hold-grid';

/** The grid at a cursor, or undefined where there is none. Throws a Refusal for a broken one. */
export function* findGrid(text: string, offset: number, languageId = ''): Work<FoundGrid | undefined> {
  if (!(offset >= 0 && offset <= text.length)) return undefined;
  return yield* findAt({ text, languageId }, Math.floor(offset));
}

/**
 * The one grid in a text, or in the selected part of it. Offsets are those of the whole text.
 * In a selection, a first line that could be a row is one.
 */
export function* readWhole(text: string, within?: Span, languageId = ''): Work<FoundGrid> {
  if (!within) return yield* onlyGrid({ text, languageId });
  const selection = text.slice(within.start, within.end);
  // A selection that begins inside a comment gets the mark that its other lines have.
  const mark = markBefore(text, within.start);
  const isCommented =
    mark &&
    /\n\s*(\/\/|[^\w\s]+(?= ))/.exec(selection.slice(0, 100_000))?.[1] === mark.replace(/^\/\/./, '//');
  const lead = isCommented && !/^[.#*] /.test(selection) ? `${mark} ` : '';
  const by = within.start - lead.length;
  try {
    return shiftFound(yield* onlyGrid({ text: lead + selection, languageId, selected: true }), by);
  } catch (error) {
    throw shiftError(error, by);
  }
}
