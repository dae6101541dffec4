// A table as a literal that compiles in the file's language, and in which no value changes.
import { t } from '@vscode/l10n';
import { grouped, type Value } from '../basics';
import { writeGrid } from '../input/write';
import { Refusal } from '../refusal';

interface Integers {
  /** The word for `none`. A language with no such integer gets a stand-in, explained in a `comment`. */
  none?: string;
  comment?: string;
  /** A magnitude stays below 2 to this power. */
  bits: number;
  /** Goes after every number, once one of them is past 2^53. */
  bigSuffix?: string;
}

const LANGUAGES: [languages: string, integers: Integers][] = [
  ['c cpp cuda-cpp objective-c java csharp go rust kotlin scala swift dart', { comment: '// …', bits: 63 }],
  ['javascript javascriptreact typescript typescriptreact', { none: 'null', bits: Infinity, bigSuffix: 'n' }],
  ['python', { none: 'None', bits: Infinity }],
  ['ruby clojure elixir commonlisp lisp', { none: 'nil', bits: Infinity }],
  ['racket scheme', { none: '#f', bits: Infinity }],
  ['haskell', { comment: '-- …', bits: Infinity }],
  ['lua', { comment: '-- …', bits: 63 }],
  ['ocaml', { comment: '(* … *)', bits: 62 }],
  ['fsharp', { comment: '// …', bits: 31 }],
  ['php', { none: 'null', bits: 63 }],
  ['julia', { none: 'missing', bits: Infinity }],
  ['matlab octave', { none: 'NaN', bits: 53 }],
  ['r', { none: 'NA', bits: 53 }],
];

const MOST_ENTRIES = 100_000;
/** A method of the JVM has 64 KB of code, and takes 8 bytes to store an entry and 9 to make a row. */
const MOST_ON_JVM = 7_000;

export function checkLiteralSize(rows: number, cols: number, languageId: string): void {
  const isJvm = ['java', 'kotlin', 'scala'].includes(languageId);
  const most = isJvm ? Math.floor((MOST_ON_JVM * cols) / (cols + 1)) : MOST_ENTRIES;
  if (rows * cols > most)
    throw new Refusal(
      'too-large',
      t('A literal can have {0} entries at most. Copy this table as CSV.', grouped(most)),
    );
}

export function tableLiteral(rows: Value[][], languageId: string): string {
  const {
    none,
    comment,
    bits,
    bigSuffix = '',
  }: Integers = LANGUAGES.find(([languages]) => languages.split(' ').includes(languageId))?.[1] ?? {
    none: 'null',
    bits: Infinity,
  };
  const numbers = rows.flat().filter((value) => value !== null);
  const standIn = numbers.includes(-1)
    ? BigInt(numbers.reduce((least, value) => (value < least ? value : least))) - 1n
    : -1;
  const needsStandIn = none === undefined && rows.some((row) => row.includes(null));
  if (
    [...numbers, ...(needsStandIn ? [standIn] : [])].some(
      (value) => bits < Infinity && (value >= 2 ** bits || value <= -(2 ** bits)),
    )
  )
    throw new Refusal(
      'too-large',
      t('This table has numbers that are too large for this language. Copy it as CSV.'),
    );

  const suffix = numbers.some((value) => typeof value === 'bigint') ? bigSuffix : '';
  const literal = writeGrid(
    rows.map((row) => row.map((value) => (value === null ? (none ?? `${standIn}`) : `${value}${suffix}`))),
    languageId,
  );
  return needsStandIn
    ? `${comment!.replace('…', t('{0} stands for an entry with no value.', `${standIn}`))}\n${literal}`
    : literal;
}
