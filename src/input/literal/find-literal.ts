// Finds the literal around a cursor. Brackets cannot be matched backwards, because comments and strings
// hide some, so each bracket before the cursor that could begin a grid is read forwards instead.
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { severalGrids, within } from '../refusals';
import { looksLikeCells, matchAt, skip, type ReaderInput, textBefore, touches } from '../reader-input';
import { insideOf, type Opener, openerAt, openerOf, ROW_INDEX } from './brackets';
import { refuseIfBracketIsMissing, refuseIfBroken } from './broken';
import { gridOfReshaped, gridOfRows, holdsOtherData } from './classify';
import { Nest } from './nest';
import { gridOfStatements } from './statements';
import { beginsWithString, gridOfStrings } from './strings';
import { Trivia } from './trivia';

/** Patience for brackets that belong to no grid. Each row that is passed restores some. */
const PATIENCE = { full: 40, row: 4, bracket: -1, otherList: -8 };
const CELL = String.raw`(?:(?:\\?["']|&quot;)?(?:[-−+]?\d+(?:\.0*)?[a-z_]?\w{0,5}|[.#*A-Z](?![a-z])|true|false)(?:\\?["']|&quot;)?)`;
/** The start of a row: two cells, one cell and the end, or a string. */
const ROW = new RegExp(
  String.raw`.\|?\s*${CELL}(?:(?:\s*[,;]\s*|\s+)${CELL}|,?\s*\\?[\])}]+(?:,|\s+[[(]))|.(?:\.\.\.)?"[^"\s]{2}[^"]*"(?!:)`,
  'iy',
);
const EMPTY = /\(\)|\[\]|\((?:""|'')\)/y;
/** A comment's mark looks like a wall. */
const COMMENT_FIRST = /\s*#/y;
const PAUSE = -1;
/** How many of the nearest brackets are tried as a flat list. Comments in one may hold a few. */
const NEAREST_TRIED = 8;

/** The opening brackets at or before an offset, nearest first, with a PAUSE now and then. */
function* bracketsBefore(text: string, offset: number): Generator<number> {
  for (let end = offset + 1, size = 2048; end > 0; end -= size, size = Math.min(size * 2, 1 << 14)) {
    const start = Math.max(0, end - size);
    const piece = text.slice(start, end);
    const found: number[] = [];
    for (const bracket of '[({')
      for (let at = piece.indexOf(bracket); at >= 0; at = piece.indexOf(bracket, at + 1))
        found.push(start + at);
    if (found.length === 0 && !looksLikeCells(piece.slice(0, 80))) return;
    yield* found.sort((a, b) => b - a);
    yield PAUSE;
  }
}

/** A value that is assigned, or the arguments of a call, may look like a row and are none. */
function beginsRow(text: string, bracketAt: number): boolean {
  if (
    skip(ROW, text, bracketAt) === bracketAt ||
    /(?<!capacity \d+ |\] ?)[:=] ?$/.test(textBefore(text, bracketAt, 20))
  )
    return false;
  return text[bracketAt] !== '(' || text[bracketAt + 1] === '"' || openerOf(text, bracketAt) !== undefined;
}

/** The grid of a list of lists; null if it is known to be none, and undefined if one around it may be. */
function* gridOfNest(source: ReaderInput, nest: Nest): Work<FoundGrid | null | undefined> {
  if (nest.stop) refuseIfBroken(nest);
  if (nest.stop || nest.height === 1) return undefined;
  if (nest.height === 2 || nest.blockEnds[0].length === 1) return (yield* gridOfRows(source, nest)) ?? null;
  if (holdsOtherData(nest.buffer)) return null;
  throw severalGrids(nest.span);
}

/** The forms that have one pair of brackets around the cursor. */
function* gridOfFlatList(source: ReaderInput, opener: Opener, offset: number): Work<FoundGrid | undefined> {
  const nest = yield* Nest.read(source, opener);
  return touches(nest.span, offset) ? yield* within(() => nest.span, gridOfOneList(source, nest)) : undefined;
}

function* gridOfOneList(source: ReaderInput, nest: Nest): Work<FoundGrid | undefined> {
  if (nest.stop) refuseIfBroken(nest);
  if (nest.stop || nest.height !== 1 || nest.buffer.count === 0) return undefined;
  // One value to a row is a matrix only in some languages: `[0; 4]` repeats in Rust and is flat in OCaml.
  const isRowOfList = /(?:\[|\],)\s*$/.test(textBefore(source.text, nest.span.start, 80));
  const isMatrix =
    (nest.buffer.count > nest.buffer.rows && !isRowOfList) || /matlab|octave|julia/.test(source.languageId);
  if (nest.hasRowBreaks) return isMatrix ? yield* gridOfRows(source, nest) : undefined;
  const found = (yield* gridOfReshaped(source, nest)) ?? (yield* gridOfStatements(source, nest));
  return found ?? (source.lenient ? yield* gridOfRows(source, nest) : undefined);
}

/** A cursor on a list's constructor, or on the backslash of an escaped bracket, counts as on the bracket. */
function cursorFor(text: string, offset: number): number {
  if (text[offset] === '\\') return offset + 1;
  const nameStart = offset - /[\w.]*$/.exec(textBefore(text, offset, 40))![0].length;
  const opener = /[A-Za-z]/.test(text.charAt(nameStart)) ? openerAt(text, nameStart) : undefined;
  return Math.max(offset, opener ? opener.end - 1 : 0);
}

export function* findLiteral(source: ReaderInput, offset: number): Work<FoundGrid | undefined> {
  const { text } = source;
  const cursor = cursorFor(text, offset);
  const nearest: number[] = [];
  const stringLists: number[] = [];
  let patience = PATIENCE.full;
  for (const at of bracketsBefore(text, cursor)) {
    if (at === PAUSE) yield;
    if (at === PAUSE || (at + 2 < cursor && matchAt(EMPTY, text, at))) continue;
    const isNear = nearest.length < NEAREST_TRIED;
    if (isNear) nearest.push(at);
    const isRow = beginsRow(text, at);
    patience = Math.min(PATIENCE.full, patience + (isRow ? PATIENCE.row : PATIENCE.bracket));
    if (patience <= 0) break;
    if (isRow && !isNear && !matchAt(COMMENT_FIRST, text, at + 1)) continue;

    const inside = new Trivia(source, at).skip(insideOf(text, at));
    if (beginsWithString(text, inside) && stringLists.length < NEAREST_TRIED * 2) stringLists.push(at);
    const opener = openerAt(text, skip(ROW_INDEX, text, inside)) && openerOf(text, at);
    if (!opener) continue;
    const nest = yield* Nest.read(source, opener);
    const found = touches(nest.span, cursor)
      ? yield* within(() => nest.span, gridOfNest(source, nest))
      : undefined;
    if (found) return found;
    if (found === null) break;
    if (nest.height > 1) patience += PATIENCE.otherList;
  }
  const flatForms = [
    { brackets: stringLists, read: gridOfStrings },
    { brackets: nearest, read: gridOfFlatList },
  ];
  for (const { brackets, read } of flatForms)
    for (const at of brackets) {
      const opener = openerOf(text, at);
      const found = opener && (yield* read(source, opener, cursor));
      if (found) return found;
    }
  refuseIfBracketIsMissing(text, cursor);
  return undefined;
}

/** The flat list around a cursor, which may be empty. */
export function* findList(source: ReaderInput, offset: number): Work<Nest | undefined> {
  const cursor = cursorFor(source.text, offset);
  let [tried, empty]: [number, Nest?] = [0];
  for (const at of bracketsBefore(source.text, cursor)) {
    if (at === PAUSE) yield;
    const opener = at === PAUSE ? undefined : openerOf(source.text, at);
    const nest = opener && (yield* Nest.read(source, opener));
    // Parentheses around one value only group it.
    const isList = nest && (opener.bracket !== '(' || opener.named || nest.buffer.count > 1);
    const isFlat = isList && !nest.stop && (nest.height === 1 || nest.buffer.count === 0);
    if (isFlat && touches(nest.span, cursor) && nest.buffer.otherCount * 2 <= nest.buffer.count) {
      if (nest.buffer.count > 0) return empty ?? nest;
      // An empty list may stand in another, as in `[[]]`.
      empty = nest;
    }
    if (at !== PAUSE && ++tried === NEAREST_TRIED) break;
  }
  return empty;
}
