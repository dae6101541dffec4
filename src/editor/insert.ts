import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { grouped } from '../basics';
import { writeGrid } from '../input/write';
import { randomRows } from '../problems/random';
import type { Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import { ask } from './dialogs';
import { pickProblem } from './prompts';
import type { Workspace } from './workspace';

const MAX_CELLS = 250_000;

/** Writes a grid at the cursor, in the file's syntax, and remembers its problem. */
export async function insertRandomGrid(workspace: Workspace): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) throw new Refusal('no-editor', t('Open a file to insert the grid into.'));
  const problem = await pickProblem(workspace.library);
  const size = problem && (await askForSize(problem));
  if (!size) return;

  const { document, selection } = editor;
  const rows = randomRows(problem, ...size, Math.random).map((row) => row.map(String));
  const indent = /^\s*/.exec(document.lineAt(selection.start).text.slice(0, selection.start.character))![0];
  const text = writeGrid(rows, document.languageId).replaceAll(
    '\n',
    `${document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n'}${indent}`,
  );
  const start = document.offsetAt(selection.start);
  if (!(await editor.edit((edit) => edit.replace(selection, text)))) return;
  workspace.choices.remember(
    document,
    { start, end: start + text.length },
    { key: workspace.library.keyOf(problem), params: {} },
  );
}

async function askForSize({ shape }: Problem): Promise<[rows: number, cols: number] | undefined> {
  const hasFixedWidth = shape === 'triangle' || typeof shape === 'number';
  const read = (typed: string): [number, number] | undefined => {
    const [, rows, cols] = (/^\s*(\d+)(?:\s*[x×*, ]\s*(\d+))?\s*$/i.exec(typed) ?? []).map(Number);
    const width =
      typeof shape === 'number' ? shape : shape === 'triangle' ? rows : Number.isNaN(cols) ? rows : cols;
    return rows > 0 && width > 0 && rows * width <= MAX_CELLS && (Number.isNaN(cols) || cols === width)
      ? [rows, width]
      : undefined;
  };
  const prompt = hasFixedWidth ? t('How many rows?') : t('How many rows and columns? For example, 4 x 6.');
  const typed = await ask({
    prompt,
    value: hasFixedWidth ? '5' : '5 x 5',
    faultOf: (typed) =>
      read(typed)
        ? undefined
        : t('Give a size that suits the problem, of {0} cells at most.', grouped(MAX_CELLS)),
  });
  return typed === undefined ? undefined : read(typed);
}
