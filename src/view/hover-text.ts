// The hover's Markdown. Everything from a user's file passes through `plain` or stands in a code block.

import { t } from '@vscode/l10n';
import type { Position } from '../basics';
import { cellOf, type FoundGrid } from '../input/grid';
import type { Problem } from '../recurrence/problem';
import { equationOf, explain, showCell, showValue } from '../solve/explain/explain';
import { project } from '../solve/explain/projection';
import { answerSentence } from '../solve/explain/sentence';
import { labelOf, type Entry, type Route, type Solution } from '../solve/solution';
import type { Work } from '../work';
import type { Solved } from './solved';

/** The address that opens the panel at the cell. With no problem, it asks for one. */
export type Link = (problem?: Problem) => string;

const LINE_BREAK = '  \n';

export function* describeCell({ found, solution, route }: Solved, cell: Position, link: Link): Work<string> {
  const { problem } = solution;
  const entry = yield* entryOn(solution, cell);
  const paragraphs = [`**${plain(problem.title)}** · ${describePlace(found, cell)}`];
  if (entry) {
    const explanation = explain(solution, entry);
    const { means } = entry.table;
    const value = `${plain(labelOf(entry))} = **${showValue(explanation.value)}**`;
    paragraphs.push(
      [value, means && plain(means), describeOtherIndices(entry)].filter(Boolean).join(LINE_BREAK),
    );
    const cases = explanation.conditions.map((condition) => t('since {0}', condition));
    const working = explanation.parts.length > 1 ? [equationOf(explanation), ...cases] : cases;
    if (working.length) paragraphs.push(['```text', ...working, '```'].join('\n'));
  }
  paragraphs.push(
    [route && describeRoute(solution, route, cell), plain(answerSentence(solution, route)), ...notesOf(found)]
      .filter(Boolean)
      .join(LINE_BREAK),
    `[${t('Show this cell in the panel')}](${link(problem)}) · [${t('Change problem')}](${link()})`,
  );
  return paragraphs.join('\n\n');
}

export function* describeOptions(
  found: FoundGrid,
  solutions: Solution[],
  cell: Position,
  link: Link,
): Work<string> {
  const lines = [`**Grid DP** · ${describePlace(found, cell)}`];
  for (const solution of solutions) {
    const entry = (yield* entryOn(solution, cell))!;
    lines.push(
      `[${plain(solution.problem.title)}](${link(solution.problem)}): **${showValue(entry.table.get(entry.offset))}**`,
    );
  }
  return [
    ...lines,
    ...notesOf(found),
    `[${solutions.length ? t('Another problem…') : t('Choose a problem…')}](${link()})`,
  ].join(LINE_BREAK);
}

function* entryOn(solution: Solution, cell: Position): Work<Entry | undefined> {
  return solution.main && (yield* project(solution, solution.main))(...cell);
}

function describePlace({ grid, form }: FoundGrid, [row, col]: Position): string {
  if (form === 'puddles')
    return plain(t('row {0}, column {1} · puddle [{2}, {3}]', row, col, col + 1, row + 1));
  const input = cellOf(grid, row, col);
  return plain(t('row {0}, column {1} · input {2}', row, col, showCell(input)));
}

function describeOtherIndices({ table, offset }: Entry): string | undefined {
  const { walkers, indexNames, goal, rule } = table;
  if (walkers.length > 1) {
    return table.get(offset) === null
      ? t('No position of the other walker gives this cell a value.')
      : t(
          'This is the best over the other walker’s position, which is row {0}, column {1}.',
          ...table.cellsOf(offset)[1],
        );
  }
  const others = plain(
    indexNames.filter((_, axis) => rule.places[0].every(({ factors }) => !factors[axis])).join(', '),
  );
  if (!others) return undefined;
  return goal === 'min'
    ? t('This is the least over every {0}.', others)
    : t('This is the greatest over every {0}.', others);
}

function describeRoute({ main }: Solution, { paths, block }: Route, [row, col]: Position): string {
  if (block) {
    const isInside = block.from[0] <= row && row <= block.to[0] && block.from[1] <= col && col <= block.to[1];
    return isInside ? t('Inside the winning block.') : t('Outside the winning block.');
  }
  const isCount = main?.goal === 'count';
  const visits = paths.flatMap((path, walker) => {
    const at = path.findIndex((cell) => cell[0] === row && cell[1] === col);
    const { label, backward } = main?.walkers[walker] ?? {};
    const step = backward ? path.length - at : at + 1;
    if (at < 0) return [];
    if (label) return [t('On the optimal path ({0}): cell {1} of {2}.', plain(label), step, path.length)];
    return [
      isCount
        ? t('On the path shown: cell {0} of {1}.', step, path.length)
        : t('On the optimal path: cell {0} of {1}.', step, path.length),
    ];
  });
  return (
    visits.join(LINE_BREAK) || (isCount ? t('Not on the path shown.') : t('Not on the optimal path shown.'))
  );
}

function notesOf({ notes }: FoundGrid): string[] {
  return notes.map((note) => `*${plain(note)}*`);
}

/** Escapes Markdown's marks, and what would turn an address into a link. `appendText` would also stop lines from wrapping. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>&~|#@]|:(?=\/)|\.(?=\p{L})|^[-+=]|(?<=^\d+)[.)](?= )/gu, '\\$&');
}
