// Names the fault of a list that began as a grid does and could not be read to its end.
import { badCell, BrokenGrid, cutShort, preprocessed, unclosed, unopened } from '../refusals';
import { matchAt, textBefore, touches } from '../reader-input';
import { CLOSERS } from '../syntax/blocks';
import type { Nest } from './nest';

const ELISION = /^(?:\.\.\.|…)(?![\w[("'])/;
const ROW_WITHOUT_OPENER = /^([-\d"'][-\d\s,"']*)([\])}])[\s,]*([[\](){}])?/;
const LOOK_AHEAD = 4000;

function beganAsGrid({ buffer, opener, firstRow, height, hasRowBreaks }: Nest): boolean {
  if (buffer.count < 2 || (buffer.otherCount + buffer.unfitCount) * 3 > buffer.count) return false;
  if (height === 1) return hasRowBreaks && buffer.widthOf(0) > 1;
  return (
    height === 2 && (buffer.rows > 1 || (firstRow?.bracket === opener.bracket && opener.bracket !== '('))
  );
}

/** Whether the brackets that were open where reading stopped are all closed further on. */
function closesLater({ buffer: { text }, at, open }: Nest): boolean {
  const rest = text.slice(at, at + LOOK_AHEAD);
  // After a semicolon, the next closing brace is that of the block around the statement.
  const endedStatement = open[0].bracket === '{' && /;\s*$/.test(textBefore(text, at, 80));
  if (endedStatement) return false;
  const awaited = open.map(({ bracket }) => CLOSERS[bracket]);
  for (const [bracket] of rest.matchAll(/[[\](){}]/g)) {
    if (bracket in CLOSERS) awaited.push(CLOSERS[bracket]);
    else if (bracket !== awaited.pop()) return false;
    if (awaited.length === 0) return true;
  }
  return rest.length === LOOK_AHEAD && !/^[^\n]*\n\s*\n|^\w/.test(rest);
}

/** Whether a row's cells and its closing bracket stand where a row should open, as in `[[1, 2], 3, 4], [5, 6]]`. */
function lacksOpener({ buffer, at, open, firstRow }: Nest): boolean {
  const [, cells = '', closer, next] = ROW_WITHOUT_OPENER.exec(buffer.text.slice(at, at + LOOK_AHEAD)) ?? [];
  const isAsWide = cells.match(/\d+/g)?.length === buffer.widthOf(buffer.rows - 1);
  return open.length === 1 && isAsWide && closer === CLOSERS[firstRow!.bracket] && next !== undefined;
}

export function refuseIfBroken(nest: Nest): void {
  if (!beganAsGrid(nest)) return;
  const { buffer, at } = nest;
  const rest = buffer.text.slice(at, at + 30);
  const place = { start: at, end: at + Math.min(1, rest.length) };
  if (ELISION.test(rest)) throw cutShort(place);
  if (/^#(?:if|el|include)/.test(rest)) throw preprocessed(place);
  const [row, width] = [buffer.rows - 1, buffer.widthOf(buffer.rows - 1)];
  if (lacksOpener(nest)) throw unopened(buffer.rows, place);
  if (!closesLater(nest)) throw unclosed(row, Math.max(0, width - 1), place);
  const isInRow = nest.open.length === 2;
  if (isInRow && row > 0) throw badCell(/^[^\n,]*/.exec(rest)![0], [row, width], place);
}

const ROWS = /[-\d\s,[\]{}]*/y;
const ROWS_REACH = 1500;
/** Two rows or more in one list, once each number is written as `0`. */
const LITERAL = /^\[(?:\[0(?:,0)*,?\],){1,}\[0(?:,0)*,?\],?\]$/;

/**
 * Refuses the numbers and brackets around an offset if one more bracket would make them a grid.
 * Reading forwards finds no literal at all where the cursor is past the place that lacks one.
 */
export function refuseIfBracketIsMissing(text: string, offset: number): void {
  let start = offset;
  while (start > Math.max(0, offset - ROWS_REACH) && /[-\d\s,[\]{}]/.test(text[start - 1])) start--;
  const run = matchAt(ROWS, text.slice(start, offset + ROWS_REACH), 0)![0];
  const beginsValue = /(?:^|[=(:])$/.test(textBefore(text, start, 1)) || /^\s*\n/.test(run);
  if (!beginsValue || !/[\]}]\s*,/.test(run)) return;
  const tokens = [...run.matchAll(/-?\d+|\S/g)];
  const plain = tokens
    .map(([token]) => (/\d/.test(token) ? '0' : token.replace('{', '[').replace('}', ']')))
    .join('');
  const excess = plain.split('[').length - plain.split(']').length;
  if (Math.abs(excess) !== 1) return;
  for (let at = 0; at <= plain.length; at++) {
    const mended = plain.slice(0, at) + (excess > 0 ? ']' : '[') + plain.slice(at);
    const widths = LITERAL.test(mended)
      ? mended.match(/0[^\]]*/g)!.map((row) => row.split('0').length - 1)
      : [];
    if (
      widths.length === 0 ||
      !(widths.every((width) => width === widths[0]) || widths.every((width, row) => width === row + 1))
    )
      continue;
    const row = plain.slice(0, at).split(']').length - 1;
    const place = start + tokens[Math.min(at, tokens.length - 1)].index;
    const span = { start: place, end: place + 1 };
    const last = Math.min(row, widths.length - 1);
    const whole = { start: start + tokens[0].index, end: start + run.trimEnd().length };
    if (touches(whole, offset))
      throw new BrokenGrid(excess > 0 ? unclosed(last, widths[last] - 1, span) : unopened(row, span), whole);
    return;
  }
}
