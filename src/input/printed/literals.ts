// A table printed with brackets: as one literal, or as one for each row or each step.
import type { Work } from '../../work';
import { type Opener, openerOf } from '../literal/brackets';
import { refuseIfBroken } from '../literal/broken';
import { Nest } from '../literal/nest';
import { cutShort, severalGrids } from '../refusals';
import { matchAt, type ReaderInput } from '../reader-input';
import { nested, rowsIn, tableOf } from './blocks';
import type { PrintedTable } from './table';

const MOST_DIMENSIONS = 4;
/** A bracket with a value, another bracket or a constructor after it. */
const LIST_START =
  /[[({](?=[\s|]*(?:[[({]|[-+−"']?(?:[\d∞]|inf|none|null|nil|nan|undefined|true|false)|[\w.:]+[ ([]))/gi;
/** Brackets in a heading or a label: `(step 2)`, `(1, 2):`, `[0] =`, `[1,]`, `[,1]`, `[3 rows x 3 columns]`. */
const NOT_A_LIST = /[[(][^\n[\]()]{0,30}[\])] *[:=[]|\([^\n,[(]*\)|\[\d+,\]|\[\d+ rows/y;

function nextList(text: string, from: number): Opener | undefined {
  for (let match = matchAt(LIST_START, text, from); match; match = LIST_START.exec(text)) {
    const isRowOfRows = /^\[[^\n[\]]*\] *\[[^\n[\]]*[ ,]/.test(text.slice(match.index, match.index + 80));
    const opener = (isRowOfRows || !matchAt(NOT_A_LIST, text, match.index)) && openerOf(text, match.index);
    if (opener) return opener;
  }
  return undefined;
}

function oneLiteral(nest: Nest): Work<PrintedTable> {
  const { buffer, height, span } = nest;
  if (height > 1) return tableOf(buffer, nested(rowsIn(buffer), nest.blockEnds.slice(0, height - 2)));
  // NumPy wraps a long flat list, so only semicolons make rows.
  const isMatrix =
    nest.hasRowBreaks && buffer.count > buffer.rows && buffer.text.slice(span.start, span.end).includes(';');
  return tableOf(buffer, isMatrix ? rowsIn(buffer) : { start: 0, end: buffer.count });
}

/** Each literal is a row, with a blank line or a heading between blocks, or each is a block. */
function* seriesOfLiterals(source: ReaderInput, first: Nest): Work<PrintedTable> {
  const { text } = source;
  const series = Nest.ofRows(
    source,
    first.opener,
    first.buffer.count > first.buffer.rows ? first.separator : ',',
  );
  const blockEnds: number[] = [];
  for (let opener: Opener | undefined = first.opener; opener;) {
    const height = yield* series.add(opener);
    if (height === 0) throw cutShort(opener);
    if (height !== first.height || height > 2) throw severalGrids(opener);
    opener = nextList(text, series.at);
    if (!opener || height === 2 || /\n[^]*\n/.test(text.slice(series.at, opener.start)))
      blockEnds.push(series.buffer.rows);
  }
  const { buffer } = series;
  const hasBlocks = blockEnds.length > 1 && (first.height === 2 || blockEnds.length < buffer.rows);
  return yield* tableOf(buffer, nested(rowsIn(buffer), hasBlocks ? [blockEnds] : []));
}

export function* literalTable(source: ReaderInput): Work<PrintedTable | undefined> {
  const opener = nextList(source.text, 0);
  if (!opener) return undefined;
  const nest = yield* Nest.read(source, opener);
  if (nest.stop) {
    refuseIfBroken(nest);
    if (nest.at >= source.text.length) throw cutShort(opener);
    return undefined;
  }
  if (nest.buffer.otherCount * 2 > nest.buffer.count || nest.height > MOST_DIMENSIONS) return undefined;
  return yield* nextList(source.text, nest.at) ? seriesOfLiterals(source, nest) : oneLiteral(nest);
}
