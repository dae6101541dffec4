import * as vscode from 'vscode';
import type { Position, Span } from '../basics';
import type { FoundInputs, InputText } from '../problems/read-inputs';
import { chosenOn } from '../solve/explain/chosen';
import type { Route, Solution } from '../solve/solution';
import { run, type Work } from '../work';
import { rangeOf, spanOf } from './spans';
import { overlaps } from './tracking/anchor';

/** With more than this, only the marks on the visible lines are drawn, and no more than this of them. */
const MAX_MARKS = 2_000;
/** Marking a long path keeps the workbench busy, so the panel is given a head start. */
const LONG_PATH = 50;
const HEAD_START_MS = 300;

/** Marks a route on the inputs' text. The second walker has a line of another style as well as colour. */
export class RouteMarks implements vscode.Disposable {
  private readonly styles = [
    {
      backgroundColor: new vscode.ThemeColor('gridDp.pathBackground'),
      borderColor: new vscode.ThemeColor('gridDp.pathBorder'),
      borderStyle: 'solid',
      borderWidth: '1px',
      borderRadius: '3px',
    },
    {
      outlineColor: new vscode.ThemeColor('gridDp.secondPathBorder'),
      outlineStyle: 'dashed',
      outlineWidth: '1px',
    },
  ].map((style) =>
    vscode.window.createTextEditorDecorationType({
      ...style,
      rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    }),
  );
  private readonly listeners = [
    vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
    vscode.window.onDidChangeTextEditorVisibleRanges(
      () => this.spans.some(({ length }) => length > MAX_MARKS) && this.draw(),
    ),
  ];
  private document: vscode.TextDocument | undefined;
  private spans: Span[][] = [];
  private marked: { found: FoundInputs; route: Route } | undefined;
  private locating = new AbortController();

  /** Does nothing if this route is marked on this reading already. */
  async show(
    document: vscode.TextDocument,
    found: FoundInputs,
    solution: Solution,
    route: Route,
  ): Promise<void> {
    if (this.marked?.found === found && this.marked.route === route) return;
    this.marked = { found, route };
    this.locating.abort();
    const { signal } = (this.locating = new AbortController());
    const { version } = document;
    if (route.entries.length > LONG_PATH) await new Promise((resume) => setTimeout(resume, HEAD_START_MS));
    try {
      const spans = await run(spansOf(found, solution, route), { signal });
      if (signal.aborted || version !== document.version) return;
      [this.document, this.spans] = [document, spans];
      this.draw();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  clear(): void {
    if (!this.marked) return;
    this.marked = undefined;
    this.locating.abort();
    this.spans = [];
    this.draw();
  }

  dispose(): void {
    this.locating.abort();
    vscode.Disposable.from(...this.styles, ...this.listeners).dispose();
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document, visibleRanges } = editor;
      if (document !== this.document) continue;
      const visible = visibleRanges.map((range) => spanOf(document, range));
      this.styles.forEach((style, walker) => {
        const all = this.spans[walker] ?? [];
        const drawn =
          all.length > MAX_MARKS
            ? all.filter((span) => visible.some((lines) => overlaps(span, lines))).slice(0, MAX_MARKS)
            : all;
        editor.setDecorations(
          style,
          drawn.map((span) => rangeOf(document, span)),
        );
      });
    }
  }
}

/** A route through a table has no cells on the input, so what it chose is marked. */
function* spansOf({ texts, grid }: FoundInputs, solution: Solution, route: Route): Work<Span[][]> {
  if (grid && (route.block || route.tracks.length)) return yield* locate(grid, route);
  const spans: Span[] = [];
  for (const { cells } of yield* chosenOn(solution, route)) {
    spans.push(...cells.flatMap(({ input, at }) => texts.get(input)?.spanOf(...at) ?? []));
    yield;
  }
  return [spans];
}

function* locate(text: InputText, { tracks, block }: Route): Work<Span[][]> {
  const spans: Span[][] = block ? [[]] : tracks.map(() => []);
  const mark = (walker: number, from: Position, to: Position): void => {
    const first = text.spanOf(...from);
    const last = from === to ? first : text.spanOf(...to);
    if (first && last) spans[walker].push({ start: first.start, end: last.end });
  };
  for (let row = block?.from[0] ?? 0; block && row <= block.to[0]; row++) {
    mark(0, [row, block.from[1]], [row, block.to[1]]);
    yield;
  }
  for (const [walker, track] of tracks.entries()) {
    for (const cell of track) {
      mark(walker, cell, cell);
      yield;
    }
  }
  return spans;
}
