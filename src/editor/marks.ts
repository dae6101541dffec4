import * as vscode from 'vscode';
import type { Position, Span } from '../basics';
import type { FoundGrid } from '../input/grid';
import type { Route } from '../solve/solution';
import { run, type Work } from '../work';
import { overlaps, rangeOf, spanOf } from './spans';

/** With more than this, only the marks on the visible lines are drawn, and no more than this of them. */
const MAX_MARKS = 2_000;
/** Marking a long path keeps the workbench busy, so the panel is given a head start. */
const LONG_PATH = 50;
const HEAD_START_MS = 300;

/** Marks a route on the grid's text. The second walker has a line of another style as well as colour. */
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
  private locating = new AbortController();

  async show(document: vscode.TextDocument, found: FoundGrid, route: Route): Promise<void> {
    this.locating.abort();
    const { signal } = (this.locating = new AbortController());
    const { version } = document;
    if (route.steps.length > LONG_PATH) await new Promise((resume) => setTimeout(resume, HEAD_START_MS));
    try {
      const spans = await run(locate(found, route), { signal });
      if (signal.aborted || version !== document.version) return;
      [this.document, this.spans] = [document, spans];
      this.draw();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  clear(): void {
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

function* locate(found: FoundGrid, { paths, block }: Route): Work<Span[][]> {
  const rows = block
    ? Array.from({ length: block.to[0] - block.from[0] + 1 }, (_, down) => block.from[0] + down)
    : [];
  const stretches: [Position, Position][][] = block
    ? [
        rows.map((row) => [
          [row, block.from[1]],
          [row, block.to[1]],
        ]),
      ]
    : paths.map((path) => path.map((cell) => [cell, cell]));
  const spans: Span[][] = stretches.map(() => []);
  for (const [walker, cells] of stretches.entries()) {
    for (const [from, to] of cells) {
      const first = found.spanOf(...from);
      const last = from === to ? first : found.spanOf(...to);
      if (first && last) spans[walker].push({ start: first.start, end: last.end });
      yield;
    }
  }
  return spans;
}
