// Rows that stand one to a statement or a line, with no bracket around them all.
import type { Span } from '../../basics';
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { foundIn } from '../sheet/found';
import { fitOrRefuse, wholeOf } from '../sheet/layout';
import { matchAt, type Source, textBefore } from '../source';
import { openerAt } from './brackets';
import { holdsOtherData } from './judge';
import { isLikely } from './likely';
import { Nest } from './nest';
import { Trivia } from './trivia';

/** What comes before a row: a call that adds it, an assignment to an index, a bullet or an index alone. */
const HEAD =
  /[\w$.>-]+?(?:\.|->)(?:add|Add|append|push|push_back|emplace_back)\(|[\w.]+ = append\([\w.]+, ?|table\.insert\(\w+, ?|[\w$.]+(?:\[\d*\] ?=| <<| \+=) ?|(?:[\w<>[\]]+ )?(?:row|r|line)_?\d+(?:\[\])? ?= ?|- +|\d+:? +(?=[[(])|/y;
const TAIL = /\)?[;,]?/y;
const PREFIX = /[ \t]*(?:(?:\/\/+|#+|\*|--|>) *)?/y;
const LONGEST_HEAD = 160;

interface Statement {
  head: string;
  start: number;
  rowStart: number;
}

function statementAt(text: string, start: number): Statement | undefined {
  const head = matchAt(HEAD, text.slice(start, start + LONGEST_HEAD), 0)![0];
  return openerAt(text, start + head.length) && { head, start, rowStart: start + head.length };
}

function statementOnLine(text: string, lineStart: number): Statement | undefined {
  return statementAt(text, lineStart + matchAt(PREFIX, text, lineStart)![0].length);
}

/** Whether two heads are the same, but for an index that has gone up by one. */
function follows(previous: Statement, next: Statement): boolean {
  const counted = previous.head.replace(/\d+(?=\D*$)(?![\w.]*[.(])/, (index) => String(Number(index) + 1));
  return counted.replaceAll(' ', '') === next.head.replaceAll(' ', '');
}

function* firstStatement(text: string, offset: number): Work<Statement | undefined> {
  let lineStart = text.lastIndexOf('\n', offset) + 1;
  let first = statementOnLine(text, lineStart);
  for (let lines = 1; first && lineStart > 1; lines++) {
    lineStart = text.lastIndexOf('\n', lineStart - 2) + 1;
    const previous = statementOnLine(text, lineStart);
    const isAside = first.head !== '' && /^\s*?(?:\/\/|#|\n)/.test(text.slice(lineStart, lineStart + 80));
    if (isAside && !/\S/.test(textBefore(text, first.start, 3))) continue;
    if (!previous || !follows(previous, first)) break;
    first = previous;
    if (lines % 1000 === 0) yield;
  }
  return first;
}

export function* gridOfStatements(source: Source, row: Nest): Work<FoundGrid | undefined> {
  const { text } = source;
  if (row.span.start > 2000 && !textBefore(text, row.span.start, 2000).includes('\n')) return undefined;
  const first = yield* firstStatement(text, row.span.start);
  if (!first) return undefined;
  const trivia = new Trivia(source, first.start);
  const nest = Nest.ofRows(
    source,
    openerAt(text, first.rowStart)!,
    row.sheet.count > 1 ? row.separator : ',',
  );
  const span: Span = { start: first.rowStart, end: first.rowStart };
  for (let statement: Statement | undefined = first; statement;) {
    if ((yield* nest.add(openerAt(text, statement.rowStart)!)) !== 1) return undefined;
    span.end = nest.at;
    const tail = matchAt(TAIL, text, nest.at)![0];
    const nextStart = trivia.skip(nest.at + tail.length);
    const isBare: boolean = statement.head === '';
    // Bare rows with commas between them are the arguments of a call, or a part of some longer list.
    if (isBare && !source.lenient && (tail !== '' || !trivia.sawLineBreak) && nextStart < text.length)
      return undefined;
    const next = statementAt(text, nextStart);
    const isApart: boolean = isBare && /\n\s*\n/.test(text.slice(nest.at, nextStart));
    statement = next && !isApart && follows(statement, next) ? next : undefined;
  }
  const { sheet } = nest;
  if (sheet.rows < 2 || span.end < row.span.end || holdsOtherData(sheet)) return undefined;
  const layout = fitOrRefuse(sheet, wholeOf(sheet), (index) => nest.spanOfRow(index));
  span.start = nest.spanOfRow(0).start;
  const found = yield* foundIn(source, { sheet, layout, span, symbols: 'quoted' });
  return { ...found, likely: isLikely(found.grid, text, first.start + /^\w*/.exec(first.head)![0].length) };
}
