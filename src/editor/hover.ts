import * as vscode from 'vscode';
import type { Position } from '../basics';
import { mayHoldGrid } from '../input/find';
import type { FoundGrid } from '../input/grid';
import { builtInProblem, CORE_IDS } from '../problems/built-in';
import { paramsBeside } from '../problems/params';
import { unlessRefused } from '../refusal';
import { run, type Work } from '../work';
import { describeCell, describeOptions, type Link } from '../view/hover-text';
import { rangeOf } from './spans';
import type { Workspace } from './workspace';

/** The command behind the hover's links, and its argument. */
export const SHOW_CELL = 'gridDp.showCell';
export interface CellLink {
  uri: string;
  offset: number;
  problem?: string;
}

/** How much of the line, on either side, is enough to rule a grid out. */
const GLANCE = 200;

export async function provideHover(
  workspace: Workspace,
  document: vscode.TextDocument,
  position: vscode.Position,
  token: vscode.CancellationToken,
): Promise<vscode.Hover | undefined> {
  const offset = document.offsetAt(position);
  if (!workspace.cache.knownGridAt(document, offset)) {
    const from = Math.max(0, position.character - GLANCE);
    const nearby = document.lineAt(position).text.slice(from, position.character + GLANCE);
    if (!mayHoldGrid(nearby, position.character - from)) return undefined;
  }
  const when = vscode.workspace.getConfiguration('gridDp', document).get<string>('hover');
  if (when === 'off') return undefined;

  const { version } = document;
  const cancelling = new AbortController();
  const listener = token.onCancellationRequested(() => cancelling.abort(new vscode.CancellationError()));
  try {
    const hover = await run(
      unlessRefused(hoverAt(workspace, document, offset, when === 'knownProblem')),
      cancelling,
    );
    return version === document.version ? hover : undefined;
  } finally {
    listener.dispose();
  }
}

function* hoverAt(
  workspace: Workspace,
  document: vscode.TextDocument,
  offset: number,
  needsProblem: boolean,
): Work<vscode.Hover | undefined> {
  const found = yield* workspace.cache.gridAt(document, offset);
  const cell = found?.cellAt(offset);
  if (!found || !cell || !(found.likely || workspace.choices.recall(document, found.span))) return undefined;
  const link: Link = (problem) => {
    const target: CellLink = {
      uri: document.uri.toString(),
      offset,
      problem: problem && workspace.library.keyOf(problem),
    };
    // Markdown ends a link at a bracket, and the editor decodes the query twice.
    const query = encodeURIComponent(JSON.stringify([target]).replaceAll('%', '\\u0025'));
    return `command:${SHOW_CELL}?${query.replaceAll('(', '%28').replaceAll(')', '%29')}`;
  };

  const markdown =
    (yield* unlessRefused(explainKnown(workspace, document, found, cell, link))) ??
    (needsProblem ? undefined : yield* offerCore(workspace, found, cell, link));
  if (!markdown) return undefined;
  const contents = new vscode.MarkdownString(markdown);
  contents.isTrusted = { enabledCommands: [SHOW_CELL] };
  const span = found.spanOf(...cell);
  return new vscode.Hover(contents, span && rangeOf(document, span));
}

function* explainKnown(
  workspace: Workspace,
  document: vscode.TextDocument,
  found: FoundGrid,
  cell: Position,
  link: Link,
): Work<string | undefined> {
  const problem = yield* workspace.choices.problemFor(found, () => document.getText(), document);
  if (!problem) return undefined;
  const inText = problem.params.length ? paramsBeside(problem, document.getText(), found.span) : {};
  const solution = yield* workspace.cache.solutionOf(problem, found.grid, {
    ...inText,
    ...workspace.choices.recall(document, found.span)?.params,
  });
  return yield* describeCell(
    { found, solution, route: yield* workspace.cache.routeOf(solution) },
    cell,
    link,
  );
}

function* offerCore(workspace: Workspace, found: FoundGrid, cell: Position, link: Link): Work<string> {
  const solutions = [];
  for (const id of CORE_IDS)
    solutions.push(yield* unlessRefused(workspace.cache.solutionOf(builtInProblem(id)!, found.grid, {})));
  return yield* describeOptions(
    found,
    solutions.filter((solution) => solution !== undefined),
    cell,
    link,
  );
}
