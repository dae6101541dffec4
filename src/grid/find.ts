import type { Span } from '../basics';
import { Refusal } from '../refusal';
import type { Work } from '../work';
import type { FoundGrid } from './grid';
import { findLines } from './lines/find-lines';
import { findLiteral } from './literal/find-literal';
import { puddlesAhead } from './literal/puddles';
import { markBefore } from './literal/trivia';
import { noGrid, severalGrids } from './refusals';
import { shiftError, shiftFound } from './shift';
import { matchAt, type Source } from './source';

export { MAX_CELLS } from './limits';
export { mayHoldGrid } from './may-hold-grid';

/** A place where a grid could have a cell or, being empty, its brackets. */
const LANDMARK =
  /(?<![\w.])\d|[.#*□■⬜⬛]{2}|[.#] [.#]|\b[A-Zxo]{2,}\b|["'].["']|\b(?:[Tt]rue|[Ff]alse|TRUE|FALSE)\b|\[\]|\{\}/g;
/** How many places are tried, and how much reading may come to nothing, before a text is given up. */
const SEARCH = { places: 2000, pauses: 1000 };

function* findAt(source: Source, offset: number): Work<FoundGrid | undefined> {
  return (
    (yield* findLiteral(source, offset)) ??
    (yield* puddlesAhead(source, offset)) ??
    (yield* findLines(source, offset))
  );
}

/** The grid at a cursor, or undefined where there is none. Throws a Refusal for a broken one. */
export function* findGrid(text: string, offset: number, languageId = ''): Work<FoundGrid | undefined> {
  if (!(offset >= 0 && offset <= text.length)) return undefined;
  return yield* findAt({ text, languageId }, Math.floor(offset));
}

/** The first grid that has a cell at or after an offset. */
function* nextGrid(source: Source, from: number): Work<FoundGrid | undefined> {
  let [at, pauses] = [from, 0];
  for (let tried = 0; tried < SEARCH.places && pauses < SEARCH.pauses; tried++) {
    const landmark = matchAt(LANDMARK, source.text, at);
    if (!landmark) return undefined;
    const search = findAt(source, landmark.index);
    let step = search.next();
    for (; !step.done; step = search.next()) {
      if (step.value !== undefined) pauses++;
      yield step.value;
    }
    if (step.value && step.value.span.end > from) return step.value;
    // The rest of a row of numbers would come to the same.
    at = landmark.index + matchAt(/[^\n[({"'`\\:]*/y, source.text, landmark.index + 1)![0].length + 1;
    yield;
  }
  return undefined;
}

/** Looks for a second grid. What is merely doubtful, such as a column of answers, does not count. */
function* refuseSecond(source: Source, first: FoundGrid): Work<void> {
  let second: FoundGrid | undefined;
  try {
    second = yield* nextGrid(source, first.span.end + 1);
  } catch (error) {
    if (!(error instanceof Refusal) || /^(ragged|unclosed|too-large)$/.test(error.code)) throw error;
  }
  if (second && (second.grid.cols > 1 || first.grid.cols === 1)) throw severalGrids(second.span);
}

function* onlyGrid(source: Source): Work<FoundGrid> {
  const { text } = source;
  const whole = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  const lenient = { ...source, lenient: true };
  const found = (yield* nextGrid(source, 0)) ?? (yield* nextGrid(lenient, 0));
  if (!found) throw noGrid({ start: 0, end: text.length });
  if (found.span.end < whole.end) yield* refuseSecond(source, found);
  return found;
}

/**
 * The one grid in a text, or in the selected part of it. Offsets are those of the whole text.
 * In a selection, a first line that could be a row is one.
 */
export function* readWhole(text: string, within?: Span, languageId = ''): Work<FoundGrid> {
  if (!within) return yield* onlyGrid({ text, languageId });
  // A selection that begins inside a comment gets the mark that its other lines have.
  const mark = markBefore(text, within.start);
  const lead = mark ? `${mark} ` : '';
  const by = within.start - lead.length;
  try {
    return shiftFound(
      yield* onlyGrid({ text: lead + text.slice(within.start, within.end), languageId, selected: true }),
      by,
    );
  } catch (error) {
    throw shiftError(error, by);
  }
}
