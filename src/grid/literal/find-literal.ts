// Finds the literal around a cursor. Brackets cannot be matched backwards, because comments and strings
// hide some, so each bracket before the cursor that could begin a grid is read forwards instead.
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { severalGrids } from '../refusals';
import { looksLikeCells, skip, type Source, touches } from '../source';
import { type Opener, openerAt, openerOf } from './brackets';
import { gridOfRows, holdsOtherData, refuseIfBroken } from './judge';
import { Nest } from './nest';
import { puddlesOf } from './puddles';
import { reshaped } from './reshape';
import { gridOfStatements } from './statements';
import { gridOfStrings } from './strings';
import { Trivia } from './trivia';

/** Patience for brackets that belong to no grid. Each row that is passed restores some. */
const PATIENCE = { full: 40, row: 4, bracket: -1, otherList: -8 };
const ROW =
  /.\|?\s*[\\"']*(?:[-−+]?\d+(?:\.0*)?\w*|[.#*A-Z]|true|false)[\\"']*(?:\s*[,;]|\s+[-\d]|\s*[\])}]+(?:,|\s+[[(]))/iy;
const NEAREST_TRIED = 4;

/** The opening brackets at or before an offset, nearest first. Yields -1 where the caller may pause. */
function* bracketsBefore(text: string, offset: number): Generator<number> {
  for (let end = offset + 1, size = 2048; end > 0; end -= size, size = Math.min(size * 2, 1 << 15)) {
    const start = Math.max(0, end - size);
    const piece = text.slice(start, end);
    const found: number[] = [];
    for (const bracket of '[({')
      for (let at = piece.indexOf(bracket); at >= 0; at = piece.indexOf(bracket, at + 1))
        found.push(start + at);
    if (found.length === 0 && !looksLikeCells(piece.slice(0, 200))) return;
    yield* found.sort((a, b) => b - a);
    yield -1;
  }
}

function beginsWithList(source: Source, bracketAt: number): boolean {
  const { text } = source;
  const inside =
    bracketAt + (/^(?:\[\||\((?:list|vector)\s)/.exec(text.slice(bracketAt, bracketAt + 8))?.[0].length ?? 1);
  return openerAt(text, new Trivia(source, bracketAt).skip(inside)) !== undefined;
}

/** A list of rows that holds the cursor; null if what holds it is known to be no grid. */
function* gridOfNest(source: Source, nest: Nest): Work<FoundGrid | null | undefined> {
  if (nest.stop) return void refuseIfBroken(nest);
  if (nest.height === 1) return undefined;
  if (nest.height === 2 || nest.blockEnds[0].length === 1)
    return (yield* puddlesOf(source, nest)) ?? (yield* gridOfRows(source, nest)) ?? null;
  if (holdsOtherData(nest.sheet)) return null;
  throw severalGrids(nest.span);
}

/** The forms that have one pair of brackets around the cursor. */
function* gridOfFlatList(source: Source, opener: Opener, offset: number): Work<FoundGrid | undefined> {
  const strings = yield* gridOfStrings(source, opener, offset);
  if (strings) return strings;
  const nest = yield* Nest.read(source, opener);
  if (!touches(nest.span, offset)) return undefined;
  if (nest.stop) return void refuseIfBroken(nest);
  if (nest.height !== 1) return undefined;
  if (nest.sheet.count === 0) return yield* puddlesOf(source, nest);
  // One value to a row is a matrix only in some languages: `[0; 4]` repeats in Rust and is flat in OCaml.
  const isMatrix = nest.sheet.count > nest.sheet.rows || /matlab|octave|julia/.test(source.languageId);
  if (nest.hasRowBreaks) return isMatrix ? yield* gridOfRows(source, nest) : undefined;
  const found = (yield* reshaped(source, nest)) ?? (yield* gridOfStatements(source, nest));
  return found ?? (source.lenient ? yield* gridOfRows(source, nest) : undefined);
}

export function* findLiteral(source: Source, offset: number): Work<FoundGrid | undefined> {
  const { text } = source;
  const cursor = text[offset] === '\\' ? offset + 1 : offset;
  const nearest: number[] = [];
  let patience = PATIENCE.full;
  for (const at of bracketsBefore(text, cursor)) {
    if (at < 0) {
      yield;
      continue;
    }
    if (nearest.length < NEAREST_TRIED) nearest.push(at);
    let change = skip(ROW, text, at) > at ? PATIENCE.row : PATIENCE.bracket;
    const opener = change < 0 && beginsWithList(source, at) && openerOf(text, at);
    if (opener) {
      const nest = yield* Nest.read(source, opener);
      const found = touches(nest.span, cursor) ? yield* gridOfNest(source, nest) : undefined;
      if (found !== undefined) return found ?? undefined;
      if (nest.height > 1) change = PATIENCE.otherList;
    }
    patience = Math.min(PATIENCE.full, patience + change);
    if (patience <= 0) break;
  }
  for (const at of nearest) {
    const opener = openerOf(text, at);
    const found = opener && (yield* gridOfFlatList(source, opener, cursor));
    if (found) return found;
  }
  return undefined;
}
