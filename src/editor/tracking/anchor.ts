// A place in a text that is followed through edits, and found again by its content where offsets fail.

import type { Span } from '../../basics';

/** Plain JSON of a bounded size, so that it can be stored. */
export interface Anchor extends Span {
  /** The span is the user's selection, so it takes in what is typed at its ends. */
  isSelection: boolean;
  /** What was there has been deleted or replaced. The span is then the text that took its place. */
  isLost: boolean;
  /** The place when it was last seen. */
  sample: Sample;
}

interface Sample {
  length: number;
  /** The first and last characters of the span. */
  head: string;
  tail: string;
  before: string;
  after: string;
  /** The end of `before` that names the span, such as `b = `, if the text had it only once. */
  label: string | undefined;
}

/** As VS Code reports it. Each applies to the text that the one before it left. */
export interface Change {
  rangeOffset: number;
  rangeLength: number;
  text: string;
}

const SAMPLE = 120;
/** In a text that repeats itself, only so many places are weighed. */
const MAX_MATCHES = 1000;

export function anchorAt(text: string, span: Span, isSelection = false): Anchor {
  const { start, end } = isSelection ? widened(text, span) : span;
  const before = text.slice(Math.max(0, start - SAMPLE), start);
  const label = labelIn(before);
  const sample = {
    length: end - start,
    head: text.slice(start, Math.min(end, start + SAMPLE)),
    tail: text.slice(Math.max(start, end - SAMPLE), end),
    before,
    after: text.slice(end, end + SAMPLE),
    label: label && text.indexOf(label) === text.lastIndexOf(label) ? label : undefined,
  };
  return { start, end, isSelection, isLost: false, sample };
}

/** The anchor after one edit, which has left `text`. */
export function follow(anchor: Anchor, changes: readonly Change[], text: string): Anchor {
  const { isSelection, isLost, sample } = anchor;
  if (isSelection && !sample.before && !sample.after) return anchorAt(text, wholeOf(text), true);
  let span: Span = anchor;
  let inserted: Span[] = [];
  let [isTouched, isReplaced] = [isLost, isLost];
  for (const change of changes) {
    const [from, to] = [change.rangeOffset, change.rangeOffset + change.rangeLength];
    const isEmpty = span.start === span.end;
    isTouched ||= from < span.end && span.start < to;
    isReplaced ||= !isEmpty && from <= span.start && span.end <= to;
    span = isSelection || isReplaced || isEmpty ? grown(span, change) : survivor(span, change);
    inserted = inserted.map((other) => grown(other, change));
    if (change.text) inserted.push({ start: from, end: from + change.text.length });
  }
  // Text put inside the span may have pushed what was there to one end of it.
  isTouched ||= span.end - span.start !== anchor.end - anchor.start;
  const regions = [span, ...(isReplaced ? inserted : [])];
  if (isReplaced) return search(anchor, text, regions) ?? { ...anchor, ...spanOnly(span), isLost: true };
  const intact = isTouched && !isSelection ? bodyIn(text, regions, sample) : undefined;
  return anchorAt(text, intact ?? span, isSelection);
}

/** The anchor in a text that may have changed unseen, as a closed file can. */
export function findAgain(anchor: Anchor, text: string): Anchor {
  const changes = [{ rangeOffset: 0, rangeLength: 0, text }];
  const unchanged = !anchor.isLost && stands(text, anchor.start, anchor.sample);
  if (unchanged && text.endsWith(anchor.sample.before, anchor.start))
    return anchorAt(text, anchor, anchor.isSelection);
  return follow({ ...anchor, start: 0, end: 0, isLost: true }, changes, text);
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The same content, or else whatever now has its label. */
function search({ sample, isSelection }: Anchor, text: string, regions: Span[]): Anchor | undefined {
  const body = bodyIn(text, regions, sample);
  const labelled = isSelection ? undefined : afterLabel(text, regions, sample);
  // Of two grids that were alike, the label tells which one has changed.
  const span = body && (!labelled || overlaps(body, labelled)) ? body : labelled;
  return span && anchorAt(text, span, isSelection);
}

/** Where the content stands within a region. Of several places, the one whose surroundings agree best. */
function bodyIn(text: string, regions: Span[], sample: Sample): Span | undefined {
  const { head, length, before, after } = sample;
  let best: (Span & { agreement: number }) | undefined;
  for (const region of length ? regions : []) {
    const part = text.slice(region.start, region.end);
    for (let at = part.indexOf(head), tried = 0; at >= 0 && tried < MAX_MATCHES; tried++) {
      const [start, end] = [region.start + at, region.start + at + length];
      at = part.indexOf(head, at + 1);
      if (end > region.end || !stands(text, start, sample)) continue;
      const agreement =
        runLength(before.length, (i) => text[start - 1 - i] === before[before.length - 1 - i]) +
        runLength(after.length, (i) => text[end + i] === after[i]);
      if (!best || agreement > best.agreement) best = { start, end, agreement };
    }
  }
  return best && spanOnly(best);
}

/** What follows the label, up to the end of that line or of the region. */
function afterLabel(text: string, regions: Span[], { label }: Sample): Span | undefined {
  const at = label === undefined ? -1 : text.indexOf(label);
  if (at < 0 || at !== text.lastIndexOf(label!)) return undefined;
  const start = at + label!.length;
  const region = regions.find((region) => region.start <= start && start < region.end);
  if (!region) return undefined;
  const lineEnd = text.indexOf('\n', start + 1);
  return { start, end: lineEnd < 0 ? region.end : Math.min(region.end, lineEnd) };
}

function stands(text: string, start: number, { head, tail, length }: Sample): boolean {
  return start + length <= text.length && text.startsWith(head, start) && text.endsWith(tail, start + length);
}

/** From the first word of the last line that has one. */
function labelIn(before: string): string | undefined {
  const lines = before.split('\n');
  const named = lines.findLastIndex((line) => /\p{L}/u.test(line));
  return named < 0 ? undefined : lines.slice(named).join('\n').trimStart();
}

function runLength(limit: number, holds: (index: number) => boolean): number {
  let length = 0;
  while (length < limit && holds(length)) length++;
  return length;
}

/** The span takes in the new text of a change that touches it. */
function grown({ start, end }: Span, { rangeOffset, rangeLength, text }: Change): Span {
  const [to, growth] = [rangeOffset + rangeLength, text.length - rangeLength];
  if (to < start) return { start: start + growth, end: end + growth };
  if (rangeOffset > end) return { start, end };
  return { start: Math.min(start, rangeOffset), end: Math.max(end, to) + growth };
}

/** The span takes in the new text of a change within it. Of one that crosses an end, it keeps what is left. */
function survivor({ start, end }: Span, { rangeOffset, rangeLength, text }: Change): Span {
  const [to, growth] = [rangeOffset + rangeLength, text.length - rangeLength];
  if (rangeOffset >= end) return { start, end };
  if (to <= start || rangeOffset < start) return { start: Math.max(start, to) + growth, end: end + growth };
  return { start, end: to > end ? rangeOffset : end + growth };
}

/** A selection reaches an end of the text across blanks, so that a row which is added there counts. */
function widened(text: string, { start, end }: Span): Span {
  return {
    start: text.slice(0, start).trim() ? start : 0,
    end: text.slice(end).trim() ? end : text.length,
  };
}

function wholeOf(text: string): Span {
  return { start: 0, end: text.length };
}

function spanOnly({ start, end }: Span): Span {
  return { start, end };
}
