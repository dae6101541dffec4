// A table as text to paste. Values are whole, and a triangle's rows stay short.
import { t } from '@vscode/l10n';
import { grouped, type Value } from '../basics';
import { writeGrid } from '../input/write';
import type { TableFormat } from '../protocol';
import { Refusal } from '../refusal';
import type { Work } from '../work';
import { textOf, type CellProvider } from './board';

const CHUNK = 2048;
const LARGEST_LITERAL = 100_000;
const NULLS = new Map([
  ['python', 'None'],
  ['ruby', 'nil'],
  ['lua', 'nil'],
  ['swift', 'nil'],
  ['r', 'NA'],
]);

export function* tableText(source: CellProvider, format: TableFormat, languageId: string): Work<string> {
  if (format === 'literal' && source.rows * source.cols > LARGEST_LITERAL)
    throw new Refusal(
      'too-large',
      t('A literal can have {0} entries at most. Copy this table as CSV.', grouped(LARGEST_LITERAL)),
    );
  const rows = yield* valuesOf(source);
  if (format === 'literal') {
    const none = NULLS.get(languageId) ?? 'null';
    return writeGrid(
      rows.map((row) => row.map((value) => String(value ?? none))),
      languageId,
    );
  }

  const lines: string[] = [];
  if (format === 'markdown') {
    const numbers = Array.from({ length: source.cols }, (_, col) => col);
    lines.push(
      `| \`${source.title}\` | ${yield* joined(numbers, ' | ')} |`,
      `|${' --: |'.repeat(source.cols + 1)}`,
    );
  }
  for (const [row, values] of rows.entries())
    lines.push(
      format === 'csv' ? yield* joined(values, ',') : `| **${row}** | ${yield* joined(values, ' | ')} |`,
    );
  return `${lines.join('\n')}\n`;
}

function* valuesOf({ rows, cols, valueAt }: CellProvider): Work<Value[][]> {
  const table: Value[][] = [];
  for (let row = 0; row < rows; row++) {
    const values: Value[] = [];
    for (let col = 0; col < cols; col++) {
      const value = valueAt(row, col);
      if (value !== undefined) values.push(value as Value);
      if (col % CHUNK === 0) yield row / rows;
    }
    table.push(values);
  }
  return table;
}

function* joined(values: Value[], separator: string): Work<string> {
  const chunks: string[] = [];
  for (let at = 0; at < values.length; at += CHUNK) {
    chunks.push(
      values
        .slice(at, at + CHUNK)
        .map(textOf)
        .join(separator),
    );
    yield;
  }
  return chunks.join(separator);
}
