import type * as vscode from 'vscode';
import type { FoundGrid, TextEdit } from '../../input/grid';
import type { Inputs } from '../../input/inputs';
import type { Site } from '../../input/site';
import type { FoundInputs } from '../../problems/read-inputs';
import type { Problem } from '../../recurrence/problem';
import type { Work } from '../../work';
import type { Anchor } from '../tracking/anchor';

/** Where a session's inputs live. */
export interface Origin extends vscode.Disposable {
  readonly name: string;
  /** Undefined for inputs with no document, and while the document is closed. */
  readonly document: vscode.TextDocument | undefined;
  readonly onDidChange: vscode.Event<void>;
  /** Throws a Refusal if the inputs are gone. */
  locate(): Work<Location>;
  /** Reads what `locate` has just found. */
  read(problem: Problem, location: Location): Work<Reading>;
  /** False if the text is read-only. */
  write(change: InputChange): Promise<boolean>;
  step(direction: 'undo' | 'redo'): Promise<void>;
  save(): SavedPlace | undefined;
}

export interface Location {
  /** Undefined for inputs that have no text. */
  site: Site | undefined;
  /** Other inputs have been pasted over the last. */
  isSuccessor: boolean;
}

export interface Reading extends FoundInputs {
  form: FoundGrid['form'];
}

/** One input's new value, and for inputs that have a text, the edit that gives it. */
export interface InputChange {
  name: string;
  value: Inputs[string];
  edit: TextEdit | undefined;
}

export interface SavedPlace {
  uri: string;
  /** Undefined for the example of a .dp file. */
  anchor: Anchor | undefined;
}

export function readingOf(found: FoundInputs): Reading {
  return { ...found, form: found.grid?.form ?? 'cells' };
}
