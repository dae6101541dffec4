// Names the fault of a list that began as a grid does and could not be read to its end.
import { badCell, cutShort, preprocessed, unclosed } from '../refusals';
import { textBefore } from '../reader-input';
import { CLOSERS } from './brackets';
import type { Nest } from './nest';

const ELISION = /^(?:\.\.\.|…)(?![\w[("'])/;
const LOOK_AHEAD = 4000;

function beganAsGrid({ sheet, opener, firstRow, height, hasRowBreaks }: Nest): boolean {
  if (sheet.count < 2 || (sheet.otherCount + sheet.unfitCount) * 3 > sheet.count) return false;
  if (height === 1) return hasRowBreaks && sheet.widthOf(0) > 1;
  return height === 2 && (sheet.rows > 1 || (firstRow?.bracket === opener.bracket && opener.bracket !== '('));
}

/** Whether the brackets that were open where reading stopped are all closed further on. */
function closesLater({ sheet: { text }, at, open }: Nest): boolean {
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

export function refuseIfBroken(nest: Nest): void {
  if (!beganAsGrid(nest)) return;
  const { sheet, at } = nest;
  const rest = sheet.text.slice(at, at + 30);
  const place = { start: at, end: at + Math.min(1, rest.length) };
  if (ELISION.test(rest)) throw cutShort(place);
  if (/^#(?:if|el|include)/.test(rest)) throw preprocessed(place);
  const [row, width] = [sheet.rows - 1, sheet.widthOf(sheet.rows - 1)];
  if (!closesLater(nest)) throw unclosed(row, Math.max(0, width - 1), place);
  const isInRow = nest.open.length === 2;
  if (isInRow && row > 0) throw badCell(/^[^\n,]*/.exec(rest)![0], [row, width], place);
}
