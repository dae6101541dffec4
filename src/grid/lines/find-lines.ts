import { t } from '@vscode/l10n';
import { Refusal } from '../../refusal';
import type { Work } from '../../work';
import type { FoundGrid } from '../grid';
import { isPlain, looksLikeCells, type Source, textBefore } from '../source';
import { Block } from './block';
import { gridOfLines } from './grid-of-lines';
import { namesIndex } from './labels';
import type { Line } from './line';
import type { RowText } from './row-text';

function* gridOfBlock(source: Source, block: Block, anchor: Line): Work<FoundGrid | undefined> {
  const top = yield* block.top(anchor);
  // The lines of a flat list that was wrapped are not rows.
  const isInList =
    top.row!.separator === ',' && /[[({]\s*$/.test(textBefore(source.text, top.row!.start, 80));
  if (isInList) return undefined;
  const header = block.detachedHeader(top);
  function* rows(): Generator<RowText> {
    if (header) yield header;
    yield* block.rowsFrom(top);
  }
  const allowsColumn = isPlain(source) && !block.isMarked && !top.opens;
  const labels = block.labelsAbove(top);
  const isIndexed = labels && namesIndex(source.text.slice(labels.start, labels.end));
  const found = yield* gridOfLines(
    source,
    { rows, allowsColumn, isIndexed, hasHeading: block.isAboveRule(top) },
    anchor.row!.start,
  );
  if (!found) return undefined;
  if (block.skippedBlanks) found.notes.push(t('Empty lines between the rows were passed over.'));
  if (!labels) return found;
  found.notes.unshift(t('The line above the grid was taken as column labels.'));
  return { ...found, span: { start: labels.start, end: found.span.end } };
}

/** Finds a grid that is written as lines of text: a judge's input, a map or a table. */
export function* findLines(source: Source, offset: number): Work<FoundGrid | undefined> {
  const { text } = source;
  const around = text.slice(Math.max(0, offset - 2000), offset + 2000);
  if (around.length > 2000 && !/\n|\\n/.test(around) && !looksLikeCells(around)) return undefined;
  const block = new Block(source, offset);
  const anchor = block.anchor(offset);
  if (!anchor) return undefined;
  let found: FoundGrid | undefined;
  if (block.step(anchor, 1) ?? block.step(anchor, -1)) found = yield* gridOfBlock(source, block, anchor);
  else {
    // A lone row may be one of several that were pasted with a blank line after each.
    block.blanksAllowed ||= 1;
    try {
      found = yield* gridOfBlock(source, block, anchor);
    } catch (error) {
      if (!(error instanceof Refusal) || source.lenient || error.code === 'too-large') throw error;
    }
    if (found?.grid.cols === 1 && !source.lenient) return undefined;
  }
  if (!found) return undefined;
  const gap =
    offset < found.span.start ? text.slice(offset, found.span.start) : text.slice(found.span.end, offset);
  return /^[^\p{L}\d\n]*$/u.test(gap) ? found : undefined;
}
