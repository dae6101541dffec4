// The hover's Markdown. Everything from a user's file passes through `plain` or stands in a code block.

import { t } from '@vscode/l10n';
import type { Position } from '../basics';
import { cellOf } from '../input/grid';
import type { Arithmetic, InputCell, Recurrence } from '../protocol';
import type { Problem } from '../recurrence/problem';
import { chosenOn } from '../solve/explain/chosen';
import { explain, showCell, showValue } from '../solve/explain/explain';
import { project, totalsOf } from '../solve/explain/projection';
import { answerSentence } from '../solve/explain/sentence';
import type { Entry, Route, Solution } from '../solve/solution';
import type { Work } from '../work';
import { arithmeticOf, totalOf } from './arithmetic';
import { describeProjection } from './caption';
import { choiceOf, describeElement, entryForElement } from './element';
import type { Solved, Written } from './solved';
import { chosenSentence } from './summary';
import { recurrenceOf } from './textbook/recurrence';

/** The address that opens the panel at the cell. With no problem, it asks for one. */
export type Link = (problem?: Problem) => string;

const LINE_BREAK = '  \n';
/** The characters that a hover's code has to a line. */
const WIDTH = 68;

/** A position alone is a cell of the grid. */
export function* describeCell(
  { found, solution, route }: Solved,
  where: Position | InputCell,
  link: Link,
): Work<string> {
  const { problem } = solution;
  const cell = 'input' in where ? where : { input: problem.grid!, at: where };
  const place =
    cell.input === problem.grid ? describePlace(found, cell.at) : plain(describeElement(solution, cell));
  const chosen = route && chosenSentence(solution, yield* chosenOn(solution, route));
  const { working = [], recurrence = [] } = (yield* describeEntry(solution, route, cell)) ?? {};
  // A hover scrolls after a dozen lines, so the answer and the links come before the recurrence.
  return [
    `**${plain(problem.title)}** · ${place}`,
    ...working,
    lines(
      route && (yield* describeRoute(solution, route, cell)),
      plain(answerSentence(solution, route)),
      chosen && plain(chosen),
      ...notesOf(found),
    ),
    `[${t('Show this cell in the panel')}](${link(problem)}) · [${t('Change problem')}](${link()})`,
    ...recurrence,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function* describeOptions(
  found: Written,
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

function describePlace({ grid, form }: Written, [row, col]: Position): string {
  if (form === 'puddles')
    return plain(t('row {0}, column {1} · puddle [{2}, {3}]', row, col, col + 1, row + 1));
  const input = cellOf(grid, row, col);
  return plain(t('row {0}, column {1} · input {2}', row, col, showCell(input)));
}

/** Paragraphs on the cell's entry: its value, its arithmetic, and the recurrence. */
function* describeEntry(
  solution: Solution,
  route: Route | undefined,
  cell: InputCell,
): Work<{ working: string[]; recurrence: string[] } | undefined> {
  const { main, tables, problem } = solution;
  if (!main?.length) return undefined;
  const isWalked = cell.input === problem.grid && main.walkers.length > 0;
  const totals = isWalked ? yield* totalsOf(solution, main) : undefined;
  const entry = yield* isWalked ? entryOn(solution, cell.at) : entryForElement(solution, main, route, cell);
  if (!entry) return undefined;
  const arithmetic =
    (totals && totalOf(solution, main, totals, cell.at)) ??
    arithmeticOf(solution, entry, explain(solution, entry));
  const { label, value, parts, reason } = arithmetic;
  const recurrence = recurrenceOf(solution, tables[arithmetic.table]);
  const which = isWalked && !main.plain ? yield* describeProjection(solution, main, !!totals) : null;
  const other =
    isWalked &&
    main.walkers.length === 2 &&
    !totals &&
    main.get(entry.offset) !== null &&
    main.cellsOf(entry.offset)[1];
  const isCase = reason === recurrence.cases[arithmetic.case ?? -1]?.when;
  const summary = lines(
    `${plain(label)} = **${value!.replace('-', '−')}**`,
    recurrence.means && plain(recurrence.means),
    which && plain(which),
    other && t('Here the other walker is at row {0}, column {1}.', ...other),
    reason && !isCase && plain(reason),
  );
  const sum = parts.map(({ text }) => text).join('');
  const names = recurrence.names.map(({ name, means }) =>
    means.startsWith('=') || !means ? `${name} ${means}` : `${name}: ${means}`,
  );
  return {
    working: [
      summary,
      ...(isCase || parts.length > 2 ? [fenced([isCase ? `${sum}   ${reason}` : sum])] : []),
    ],
    recurrence: [
      fenced(casesOf(recurrence, arithmetic)),
      lines(...[...names, ...recurrence.notes].map(plain)),
    ],
  };
}

/** One case to a line, with a pointer at the one that applies. */
function casesOf({ entry, cases }: Recurrence, arithmetic: Arithmetic): string[] {
  if (cases.length === 1) return [`${entry} = ${cases[0].value}`];
  const width = Math.max(...cases.map(({ value }) => value.length));
  const isAligned = cases.every(({ when }) => width + when.length + 5 <= WIDTH);
  return [
    `${entry} =`,
    ...cases.map(({ value, when }, at) => {
      const pointer = at === arithmetic.case ? '▸' : ' ';
      return isAligned ? `${pointer} ${value.padEnd(width)}   ${when}` : `${pointer} ${when}:  ${value}`;
    }),
  ];
}

/** No line starts with a user's backtick, so none can close the block. */
function fenced(code: string[]): string {
  return ['```text', ...code, '```'].join('\n');
}

function lines(...texts: (string | false | null | undefined)[]): string {
  return texts.filter(Boolean).join(LINE_BREAK);
}

function* describeRoute(solution: Solution, route: Route, cell: InputCell): Work<string | undefined> {
  const { main, problem } = solution;
  const { tracks, block } = route;
  const [row, col] = cell.at;
  if (cell.input !== problem.grid || !(block || tracks.length)) {
    if (route.parts || !(yield* chosenOn(solution, route)).some(({ cells }) => cells.length))
      return undefined;
    return (yield* choiceOf(solution, route, cell))
      ? t('Chosen in the solution shown.')
      : t('Not chosen in the solution shown.');
  }
  if (block) {
    const isInside = block.from[0] <= row && row <= block.to[0] && block.from[1] <= col && col <= block.to[1];
    return isInside ? t('Inside the winning block.') : t('Outside the winning block.');
  }
  const isCount = main?.goal === 'count';
  const found: number[] = [];
  for (const track of tracks) found.push(yield* indexOn(track, cell.at));
  const visits = tracks.flatMap((path, walker) => {
    const at = found[walker];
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

function* indexOn(track: Route['tracks'][number], [row, col]: Position): Work<number> {
  for (let at = 0; at < track.length; at++) {
    const cell = track.at(at);
    if (cell[0] === row && cell[1] === col) return at;
    if (at % 4096 === 4095) yield;
  }
  return -1;
}

function notesOf({ notes }: Written): string[] {
  return notes.map((note) => `*${plain(note)}*`);
}

/** Escapes Markdown's marks, and what would turn an address into a link. `appendText` would also stop lines from wrapping. */
export function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>&~|#@]|:(?=\/)|\.(?=\p{L})|^[-+=]|(?<=^\d+)[.)](?= )/gu, '\\$&');
}
