import { t } from '@vscode/l10n';
import { parse } from './grammar.peggy';
import type { Diagnostic, Statement } from './syntax';

const MAX_SOURCE_LENGTH = 50_000;

interface ParseFailure {
  expected: { text?: string; description?: string }[];
  location: { start: { offset: number } };
}

/** Spellings from other languages, with what this one has instead. */
const FOREIGN = new Map([
  ['&&', 'and'],
  ['||', 'or'],
  ['!', 'not'],
  ['^', 'xor(a, b)'],
  ['//', '/'],
  ['][', '[r, c]'],
]);

/** What may be missing, the most telling first. */
const PUNCTUATION = ['then', 'else', '..', 'in', ')', ']', '=', '<', '(', 'to', 'columns'];

/** The file's statements, or its first syntax error. */
export function parseStatements(source: string): Statement[] | Diagnostic {
  const span = { start: 0, end: Math.min(1, source.length) };
  if (source.length > MAX_SOURCE_LENGTH) {
    return { message: t('A problem file may hold {0} characters at most.', MAX_SOURCE_LENGTH), span };
  }
  try {
    return parse(source) as Statement[];
  } catch (error) {
    if (error instanceof SyntaxError) return reword(source, error as unknown as ParseFailure);
    // The parser recurses on brackets, and engines name a full stack in different ways.
    return { message: t('This expression is nested too deeply.'), span };
  }
}

function reword(source: string, { expected, location }: ParseFailure): Diagnostic {
  const start = location.start.offset;
  const token = /^(?:[\p{L}\p{N}_]+|&&|\|\||\S)?/u.exec(source.slice(start))![0];
  const span = { start, end: start + token.length };
  const wanted = new Set(expected.map((item) => item.text ?? item.description));

  const pair = source.slice(start - 1, start + 1);
  if (token === '?')
    return { message: t('Write “a ?? b” for a fallback, or “if … then … else …” for a choice.'), span };
  if (pair === '<=' && wanted.has('number'))
    return {
      message: t('An index stays below its size, so write “<”, as in “r < rows + 1”.'),
      span: { start: start - 1, end: start + 1 },
    };
  if (wanted.has(',') && (wanted.has(')') || wanted.has(']')) && isFurtherArgument(source, start))
    return { message: t('“{0}” is missing here.', ','), span };
  const spelling = FOREIGN.get(pair) ?? FOREIGN.get(token);
  if (spelling) return { message: t('Write “{0}” here.', spelling), span };
  if (/^\d\.\d/.test(source.slice(start - 1, start + 2)) || /^\d+e\d/.test(token)) {
    return { message: t('Numbers are whole, with all their digits written out.'), span };
  }
  if (token === '=' && wanted.has('then')) return { message: t('Write “{0}” here.', '=='), span };
  if (token === '"' && wanted.has('symbol')) {
    return { message: t('A symbol is one character in quotes, as in "#".'), span };
  }
  if (token === ':') {
    const key = /[\p{L}\p{N}_]*(?=\s*$)/u.exec(source.slice(Math.max(0, start - 40), start))![0];
    return {
      message: t('“{0}:” does not belong here.', key),
      span: { start: start - key.length, end: start + 1 },
    };
  }
  const missing = describeMissing(wanted);
  if (!missing) return { message: t('“{0}” does not belong here.', token), span };
  // What is missing at the end of a line is noticed on a later one.
  const end = source.slice(0, start).trimEnd().length;
  const isLater = !token || source.slice(end, start).includes('\n');
  return { message: missing, span: isLater ? { start: Math.max(0, end - 1), end } : span };
}

/** Whether a value starts here and the bracket around it is closed later, so that only a comma can be missing. */
function isFurtherArgument(source: string, start: number): boolean {
  if (
    !/^[\p{L}\p{N}_("']/u.test(source[start] ?? '') ||
    /^(then|else|in|where)\b/.test(source.slice(start, start + 6))
  )
    return false;
  let depth = 0;
  for (const [mark] of source.slice(start).matchAll(/[()[\]]|(?<![=!<>])=(?!=)|:/g)) {
    if (mark === '=' || mark === ':') return false;
    if ((depth += '(['.includes(mark) ? 1 : -1) < 0) return true;
  }
  return false;
}

function describeMissing(wanted: Set<string | undefined>): string | undefined {
  if (wanted.has('number')) return t('A value is missing here.');
  if (wanted.has('rectangle')) return t('A shape is “rectangle”, “triangle” or a width, as in “3 columns”.');
  if (wanted.has('list') || (wanted.has('[') && wanted.size === 1))
    return t('An input is “int”, “grid”, or a “list[n]” or “string[n]” with a name for its length.');
  if (wanted.has('title')) return undefined;
  if (wanted.has('<') && wanted.size === 1) return t('An index needs its size, as in “r < rows”.');
  if (wanted.has('integer')) return t('A whole number is missing here.');
  if (wanted.has('label')) return t('A label in quotes is missing here.');
  const mark = PUNCTUATION.find((text) => wanted.has(text));
  return mark ? t('“{0}” is missing here.', mark) : t('A name is missing here.');
}
