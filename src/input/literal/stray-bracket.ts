// One bracket too many cuts a grid in two, and the part around the cursor is then a whole literal.
import type { Refusal } from '../../refusal';
import { badCell, unclosed } from '../refusals';
import { CLOSERS } from '../syntax/blocks';
import type { Context } from '../syntax/context';
import type { Token } from '../syntax/tokens';
import { openerAt } from './brackets';
import type { Nest } from './nest';

const BRACKETS = '[](){}';

/** The brackets that are left once the pairs are taken out. */
function unmatched(tokens: Token[]): string[] {
  const left: string[] = [];
  for (const { kind, text } of tokens) {
    if (kind !== 'mark' || !BRACKETS.includes(text)) continue;
    if (CLOSERS[left.at(-1) ?? ''] === text) left.pop();
    else left.push(text);
  }
  return left;
}

function isCell({ kind, text }: Token): boolean {
  return kind === 'number' || (kind === 'string' && /^[-−]?\d/.test(text));
}

/** The tokens at the start that could be more rows: cells, brackets, separators, and the name that each row has. */
function rowsAmong(tokens: Token[], marks: string, rowName: string): Token[] {
  const end = tokens.findIndex(
    (token) =>
      !isCell(token) &&
      !(token.kind === 'mark' && marks.includes(token.text)) &&
      !(token.kind !== 'string' && rowName.includes(token.text)),
  );
  return end < 0 ? tokens : tokens.slice(0, end);
}

export function strayBracket(nest: Nest, { code, names, steps }: Context): Refusal | undefined {
  const { buffer, span, opener } = nest;
  const at = code.tokens.indexOf(code.value!.token);
  const [before, after] = [code.tokens.slice(0, at), code.tokens.slice(at + 1)];
  const lastRow = nest.spanOfRow(buffer.rows - 1).start;
  const rowName = buffer.text.slice(lastRow, (openerAt(buffer.text, lastRow)?.end ?? lastRow + 1) - 1);
  const rowsBefore = rowsAmong(before.toReversed(), `-.,;${BRACKETS}`, rowName).reverse();
  const rowsAfter = rowsAmong(after, nest.hasRowBreaks ? '-.,;]' : `-.,${BRACKETS}`, rowName);
  const closer = CLOSERS[opener.bracket];
  const [row, width] = [buffer.rows - 1, buffer.widthOf(buffer.rows - 1)];
  const end = { start: span.end - 1, end: span.end };

  // `{{5, 7}, {{3, 4}, {8, 6}};`
  const followsRow = rowsBefore
    .filter(({ text }) => !',;'.includes(text) && !rowName.includes(text))
    .slice(-2)
    .some(isCell);
  const isLeftOpen = followsRow && unmatched([...rowsBefore, ...rowsAfter]).at(-1) === opener.bracket;
  const endsLine = after[0]?.line !== code.value!.token.line;
  if (isLeftOpen && (after[0]?.text === ';' || (endsLine && unmatched(after)[0] !== closer)))
    return unclosed(row, Math.max(0, width - 1), end);

  // `[[5, 7], [3, 4]], [8, 6]]`. A number after a comma is another argument.
  const firstCell = rowsAfter.findIndex(isCell);
  const between = rowsAfter
    .slice(0, firstCell)
    .map(({ text }) => text)
    .join('');
  const goesOn = firstCell >= 0 && !/^,-?$|[\])}]/.test(between) && unmatched(rowsAfter)[0] === closer;
  const isOutermost =
    (names.length > 0 && steps.length === 0) ||
    (opener.bracket === '[' && !/[[{]/.test(unmatched(before).at(-1) ?? '') && !followsRow);
  return goesOn && isOutermost ? badCell(closer, [row, width], end) : undefined;
}
