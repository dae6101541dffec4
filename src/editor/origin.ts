import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Span } from '../basics';
import { readWhole } from '../input/find';
import type { FoundGrid, Grid, TextEdit } from '../input/grid';
import { NO_GRID, type Inputs } from '../input/inputs';
import { gridFromRows, rowsOf } from '../input/rows';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import { finish, type Work } from '../work';
import type { Cache } from './cache';
import { movedBy, overlaps, rangeOf } from './spans';

/** A grid, with the text that it was read from. */
export interface Reading {
  found: FoundGrid;
  text: string;
  /** The lists and strings. */
  inputs?: Inputs;
}

/** Where a grid's text lives. */
export interface GridOrigin extends vscode.Disposable {
  readonly name: string;
  /** Undefined for text with no document, and while the document is closed. */
  readonly document: vscode.TextDocument | undefined;
  readonly onDidChange: vscode.Event<void>;
  /** Reads the grid as it is now. */
  read(): Work<Reading>;
  apply(edit: TextEdit): Promise<boolean>;
  save(): SavedPlace | undefined;
}

export interface SavedPlace {
  uri: string;
  span: Span;
  isSelection: boolean;
}

/** A text of its own, such as the clipboard's. */
export class TextOrigin implements GridOrigin {
  readonly document = undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private reading: Reading | undefined;

  constructor(
    readonly name: string,
    private text: string,
  ) {}

  *read(): Work<Reading> {
    const { text } = this;
    return (this.reading ??= { found: yield* readWhole(text), text });
  }

  async apply({ start, end, text }: TextEdit): Promise<boolean> {
    this.text = this.text.slice(0, start) + text + this.text.slice(end);
    this.reading = undefined;
    this.changed.fire();
    return true;
  }

  save(): undefined {}

  dispose(): void {
    this.changed.dispose();
  }
}

/** Inputs that have no text. A cell's place among the cells stands in for its span. */
export class InputsOrigin implements GridOrigin {
  readonly document = undefined;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private grid: Grid;

  constructor(
    readonly name: string,
    problem: Problem,
    private readonly inputs: Inputs,
    private readonly form: FoundGrid['form'],
  ) {
    this.grid = problem.grid ? (inputs[problem.grid] as Grid) : NO_GRID;
  }

  *read(): Work<Reading> {
    yield;
    const { grid, form, inputs } = this;
    const found: FoundGrid = {
      grid,
      form,
      span: { start: 0, end: 0 },
      notes: [],
      likely: true,
      cellAt: () => null,
      spanOf: () => undefined,
      edit: (row, col, cell) => ({ start: row, end: col, text: String(cell) }),
    };
    return { found, text: '', inputs };
  }

  async apply({ start: row, end: col, text }: TextEdit): Promise<boolean> {
    const rows = rowsOf(this.grid);
    rows[row][col] = text;
    this.grid = finish(gridFromRows(rows));
    this.changed.fire();
    return true;
  }

  save(): undefined {}

  dispose(): void {
    this.changed.dispose();
  }
}

/** A grid in a document, followed through edits. While the document is closed, the last reading stands. */
export class DocumentOrigin implements GridOrigin {
  readonly name: string;
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listeners: vscode.Disposable;
  private reading: Reading | undefined;

  /** `span` is the grid's text as last seen, or the selection that holds it. `reading` is of the document as it is now. */
  constructor(
    private readonly cache: Cache,
    private opened: vscode.TextDocument,
    private span: Span,
    private readonly isSelection: boolean,
    reading?: Reading,
  ) {
    this.name = opened.uri.path.replace(/^.*\//, '');
    this.reading = reading;
    this.listeners = vscode.Disposable.from(
      this.changed,
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document !== this.opened || !contentChanges.length) return;
        this.span = movedBy(this.span, contentChanges);
        this.reading = undefined;
        this.changed.fire();
      }),
      vscode.workspace.onDidOpenTextDocument((document) => {
        // The next untitled document takes the name of the last one closed.
        const isSame = document.isUntitled
          ? document === this.opened
          : document.uri.toString() === this.opened.uri.toString();
        if (!isSame) return;
        this.opened = document;
        if (document.getText() !== this.reading?.text) this.reading = undefined;
        this.changed.fire();
      }),
    );
  }

  get document(): vscode.TextDocument | undefined {
    return this.opened.isClosed ? undefined : this.opened;
  }

  *read(): Work<Reading> {
    if (this.reading) return this.reading;
    const text = this.opened.getText();
    const found = this.isSelection
      ? yield* readWhole(text, this.span, this.opened.languageId)
      : yield* this.findAgain(text);
    if (!this.isSelection) this.span = found.span;
    return (this.reading = { found, text });
  }

  /** An edit may have put anything at either end of the span, so its first number and its middle are tried too. */
  private *findAgain(text: string): Work<FoundGrid> {
    const { start, end } = this.span;
    const firstNumber = start + Math.max(0, text.slice(start, Math.min(end, start + 1000)).search(/\d/));
    for (const offset of new Set([firstNumber, start, (start + end) >> 1, end - 1])) {
      const found = yield* this.cache.gridAt(this.opened, Math.max(0, offset));
      if (found && overlaps(found.span, this.span)) return found;
    }
    throw new Refusal('no-grid', t('The grid is no longer there.'));
  }

  async apply(edit: TextEdit): Promise<boolean> {
    if (!this.document) throw new Refusal('closed', t('Open {0} again to edit its grid.', this.name));
    const change = new vscode.WorkspaceEdit();
    change.replace(this.document.uri, rangeOf(this.document, edit), edit.text);
    return vscode.workspace.applyEdit(change);
  }

  save(): SavedPlace {
    return { uri: this.opened.uri.toString(), span: this.span, isSelection: this.isSelection };
  }

  dispose(): void {
    this.listeners.dispose();
  }
}
