import type { Span } from '../basics';
import type { Refusal } from '../refusal';
import type { Work } from '../work';
import { orRefusal } from '../refusal';
import { findGrid, readWhole } from './find';
import type { FoundGrid } from './grid';

/** A document, or the clipboard's text. */
export interface Source {
  text: string;
  languageId: string;
  /** The file's path, or '' where it has none. */
  path: string;
}

/** A place in a text that may hold a problem's inputs: a grid, list, string, number or a judge's input. */
export interface Site {
  source: Source;
  span: Span;
  /** What the place holds if it is read as a grid. */
  grid: FoundGrid | undefined;
  /** Why a grid there cannot be read. The text may still be good as the input of another kind of problem. */
  fault: Refusal | undefined;
  /** The variable that holds it. */
  name: string | undefined;
}

function siteOf(source: Source, outcome: FoundGrid | Refusal, span: Span): Site {
  return 'grid' in outcome
    ? { source, span: outcome.span, grid: outcome, fault: undefined, name: undefined }
    : { source, span: outcome.place.span ?? span, grid: undefined, fault: outcome, name: undefined };
}

/** The site under a cursor. Never throws a Refusal. */
export function* siteAt(source: Source, offset: number): Work<Site | undefined> {
  const outcome = yield* orRefusal(findGrid(source.text, offset, source.languageId));
  return outcome && siteOf(source, outcome, { start: offset, end: offset });
}

/** The site of a selection, or of a whole text. Never throws a Refusal. */
export function* siteIn(source: Source, selection?: Span): Work<Site> {
  const outcome = yield* orRefusal(readWhole(source.text, selection, source.languageId));
  return siteOf(source, outcome, selection ?? { start: 0, end: source.text.length });
}

/** What a command at a cursor means: the site there, or that of the name or call there, or else all in the text. */
export function* sitesFor(source: Source, offset: number): Work<Site[]> {
  const site = (yield* siteAt(source, offset)) ?? (yield* siteIn(source));
  return site.fault?.code === 'no-grid' ? [] : [site];
}

/** Whether a grid of no known problem deserves an unasked hover. */
export function invitesHover(site: Site): boolean {
  return site.grid?.likely ?? false;
}
