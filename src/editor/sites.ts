import * as vscode from 'vscode';
import { siteAt, type Site, type Source } from '../input/site';
import { parseBuiltIns } from '../problems/built-in';
import { guessAt, type Guess } from '../problems/guess';
import { readInputs, type FoundInputs } from '../problems/read-inputs';
import type { Problem } from '../recurrence/problem';
import { orRefusal, Refusal } from '../refusal';
import type { Work } from '../work';
import type { Library } from './library';

const MAX_SITES = 8;
/** A shorter string may have a grid in it, and is quick to read again. */
const LONG = 10_000;
/** Past this only the latest site is kept. */
const MAX_BYTES = 16 * 2 ** 20;

/** What has been read in the documents as they are now. A refusal is kept too, as it may have taken long to reach. */
export class Sites implements vscode.Disposable {
  /** The latest first. */
  private known: { document: vscode.TextDocument; site: Site }[] = [];
  private readonly guesses = new WeakMap<Site, { among: Problem[]; guess: Guess }>();
  private readonly readings = new WeakMap<Site, { problem: Problem; outcome: FoundInputs | Refusal }>();
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length) this.forget(document);
    }),
    vscode.workspace.onDidCloseTextDocument((document) => this.forget(document)),
  );

  constructor(private readonly library: Library) {}

  /** A site that has been read already, if the offset is in one of its cells. */
  knownAt(document: vscode.TextDocument, offset: number): Site | undefined {
    const holds = ({ grid, fault, span }: Site): boolean =>
      grid
        ? grid.cellAt(offset) !== null
        : (fault !== undefined || span.end - span.start > LONG) && span.start <= offset && offset < span.end;
    return this.known.find((known) => known.document === document && holds(known.site))?.site;
  }

  *at(document: vscode.TextDocument, offset: number): Work<Site | undefined> {
    const known = this.knownAt(document, offset);
    if (known) return known;
    const { version } = document;
    const site = yield* siteAt(sourceOf(document), offset);
    if (site && version === document.version) this.keep(document, site);
    return site;
  }

  /** The site must be of the document as it is now. That of a selection is not what a cursor gives, so it is not kept. */
  keep(document: vscode.TextDocument, site: Site): void {
    if (site.bounds) return;
    let bytes = 0;
    this.known = [{ document, site }, ...this.known.filter((known) => known.site !== site)].filter(
      (known, at) => ((bytes += bytesOf(known.site)) <= MAX_BYTES && at < MAX_SITES) || at === 0,
    );
  }

  *guess(site: Site): Work<Guess> {
    yield* parseBuiltIns();
    const among = this.library.problems();
    const known = this.guesses.get(site);
    if (known?.among.length === among.length && among.every((problem, at) => problem === known.among[at]))
      return known.guess;
    const guess = yield* guessAt(among, site);
    this.guesses.set(site, { among, guess });
    return guess;
  }

  *read(problem: Problem, site: Site): Work<FoundInputs> {
    let known = this.readings.get(site);
    if (known?.problem !== problem) {
      known = { problem, outcome: yield* orRefusal(readInputs(problem, site)) };
      this.readings.set(site, known);
    }
    if (known.outcome instanceof Refusal) throw known.outcome;
    return known.outcome;
  }

  forget(document: vscode.TextDocument): void {
    this.known = this.known.filter((known) => known.document !== document);
  }

  dispose(): void {
    this.listeners.dispose();
  }
}

export function sourceOf(document: vscode.TextDocument): Source {
  const { uri, languageId, isUntitled } = document;
  return { text: document.getText(), languageId, path: isUntitled ? '' : uri.path };
}

/** The text is the document's own. The places of the cells take about as much as their text. */
function bytesOf({ grid, span }: Site): number {
  return span.end - span.start + (grid?.grid.values.byteLength ?? 0) + (grid?.grid.symbols?.byteLength ?? 0);
}
