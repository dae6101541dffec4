import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { builtInProblems } from '../problems/built-in';
import type { Result } from './api';
import { showDocument } from './editors';
import { solveAt } from './open';
import type { Workspace } from './workspace';

/** Opens a page with an example of every built-in problem, grids first, and solves the first. */
export async function openExample(workspace: Workspace): Promise<Result | undefined> {
  const problems = builtInProblems().toSorted((a, b) => Number(!a.grid) - Number(!b.grid));
  const sections = problems.map(({ title, judges, about, example, grid }) => {
    const indent = ' '.repeat(example!.indexOf('[') + 1);
    const text = grid ? example!.replace(/(?<=[\]"]), (?=["[])/g, `,\n${indent}`) : example;
    return [`## ${title}`, '', about, '', judges, '```python', text, '```'].join('\n');
  });
  const advice = t(
    'Hover over a cell. Edit a number. Right-click a grid and choose “Solve Grid Under Cursor”.',
  );
  const content = `${['# Grid DP', advice, ...sections].join('\n\n')}\n`;
  const document = await vscode.workspace.openTextDocument({ language: 'markdown', content });
  const start = document.positionAt(document.getText().indexOf('[['));
  const { selection } = await showDocument(document, {
    selection: new vscode.Range(start, start),
  });
  return solveAt(workspace, document, selection, {});
}
