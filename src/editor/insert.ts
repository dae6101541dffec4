// Insert Random Grid, and the writing of any inputs at the cursor.

import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { grouped } from '../basics';
import { stdinOf } from '../check/form';
import type { Draft, Shape } from '../check/generate/draft';
import { isAxis } from '../check/generate/shapes';
import { randomDraft } from '../check/generate/showcase';
import { spaceOf, type Space } from '../check/generate/space';
import { argumentList, declarations, plainCall } from '../check/write';
import { writeGrid } from '../input/write';
import type { Convention, Problem } from '../recurrence/problem';
import { Refusal } from '../refusal';
import { run } from '../work';
import { exampleOf } from './check/example';
import { languageOf } from './check/target';
import { ask, withProgress } from './dialogs';
import { currentEditor } from './editors';
import { pickProblem } from './prompts';
import type { Workspace } from './workspace';

const MAX_CELLS = 250_000;

/** Writes random inputs at the cursor, in the file's syntax, and remembers their problem. */
export async function insertRandomGrid(workspace: Workspace): Promise<void> {
  const editor = await currentEditor(workspace.session?.document);
  if (!editor) throw new Refusal('no-editor', t('Open a file to insert the grid into.'));
  const problem = await pickProblem(workspace.library);
  if (!problem) return;
  const example = await run(exampleOf(problem));
  const [convention] = problem.conventions as (Convention | undefined)[];
  const space = spaceOf(problem, convention ? [convention] : [], example);
  const axes = await askForAxes(space);
  if (!axes) return;

  const seed = Math.floor(Math.random() * 2 ** 32);
  const draft = await withProgress(problem.title, 'status', () =>
    run(randomDraft(space, axes, example, seed)),
  );
  const hasWalls = convention?.call?.args.some(({ form }) => form === 'walls');
  if (hasWalls || space.arrays.length > 1 || !problem.grid)
    return insertInputs(workspace, editor, space, convention?.call ? convention : plainCall(problem), draft);
  const rows = draft.arrays[0].map((row) => row.map(String));
  await insertText(workspace, editor, problem, writeGrid(rows, editor.document.languageId));
}

/**
 * A call's inputs become its arguments after an opening bracket, a comma or an equals sign, and otherwise
 * variables. Standard input goes into a program as a comment.
 */
export async function insertInputs(
  workspace: Workspace,
  editor: vscode.TextEditor,
  space: Space,
  convention: Convention,
  draft: Draft,
): Promise<void> {
  const { document, selection } = editor;
  const { languageId } = document;
  const line = document.lineAt(selection.start);
  const before = line.text.slice(0, selection.start.character);
  if (convention.call && /[(,=]\s*$/.test(before))
    return insertText(
      workspace,
      editor,
      space.problem,
      await run(argumentList(space, convention, draft, languageId)),
    );

  const lines = await run((convention.call ? declarations : stdinOf)(space, convention, draft, languageId));
  const isComment = languageId === 'grid-dp' || (!convention.call && languageOf(document));
  const mark = !isComment ? '' : /^(python|grid-dp)$/.test(languageId) ? '# ' : '// ';
  const text = lines.trimEnd().replace(/^/gm, mark);
  // Lines never replace or split the user's code: they go under it.
  if (line.isEmptyOrWhitespace) return insertText(workspace, editor, space.problem, text);
  await insertText(workspace, editor, space.problem, `\n${text}`, line.range.with(line.range.end));
}

async function insertText(
  workspace: Workspace,
  editor: vscode.TextEditor,
  problem: Problem,
  lines: string,
  range: vscode.Range = editor.selection,
): Promise<void> {
  const { document } = editor;
  const [indent] = /^\s*/.exec(document.lineAt(range.start).text.slice(0, range.start.character))!;
  const text = lines.replaceAll('\n', `${document.eol === vscode.EndOfLine.CRLF ? '\r\n' : '\n'}${indent}`);
  const start = document.offsetAt(range.start);
  if (!(await editor.edit((edit) => edit.replace(range, text)))) return;
  const key = workspace.library.keyOf(problem);
  workspace.choices.remember(document, { start, end: start + text.length }, { key, params: {} });
}

/** One number stands for every axis. */
async function askForAxes({ problem, dimensions }: Space): Promise<Shape | undefined> {
  const names = dimensions.filter(isAxis).map(({ name }) => name);
  if (!names.length) return {};
  const { shape, grid } = problem;
  function read(typed: string): Shape | undefined {
    const [, rows, cols] = (/^\s*(\d+)(?:\s*[x×*, ]\s*(\d+))?\s*$/i.exec(typed) ?? []).map(Number);
    const second =
      typeof shape === 'number' ? shape : shape === 'triangle' || Number.isNaN(cols) ? rows : cols;
    const cells = grid ? rows * second : Math.max(rows, second);
    if (!(rows > 0 && second > 0 && cells <= MAX_CELLS && (Number.isNaN(cols) || cols === second)))
      return undefined;
    return Object.fromEntries(names.map((name, at) => [name, at === 1 ? second : rows]));
  }
  const hasTwo = names.includes('cols');
  const typed = await ask({
    prompt: hasTwo
      ? t('How many rows and columns? For example, 4 x 6.')
      : grid
        ? t('How many rows?')
        : t('How many elements?'),
    value: hasTwo ? '5 x 5' : '5',
    faultOf: (typed) =>
      read(typed)
        ? undefined
        : t('Give a size that suits the problem, of {0} cells at most.', grouped(MAX_CELLS)),
  });
  return typed === undefined ? undefined : read(typed);
}
