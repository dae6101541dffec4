import { BUILT_IN_NAMES } from './names';

export interface Completion {
  label: string;
  kind: 'table' | 'function' | 'value' | 'keyword' | 'field';
}

const KEYWORDS = ['if', 'then', 'else', 'and', 'or', 'not', 'none', 'for', 'in', 'where'];
const FIELDS = [
  'title',
  'judges',
  'about',
  'hints',
  'example',
  'shape',
  'cells',
  'wall',
  'param',
  'means',
  'at',
  'covers',
  'running',
  'says',
  'otherwise',
];
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const DEFINITION = new RegExp(String.raw`^(${NAME})\s*(?:([[(])([^=\n]*)[\])])?\s*=(?!=)`, 'gmu');
const PROSE = /^\s*(?:title|judges|about|hints|example|means|says|otherwise)\s*:|(?<!["'])#/;

/** What can be typed at the offset. It goes by the look of the lines, since a file being typed seldom parses. */
export function completionsAt(source: string, offset: number): Completion[] {
  const line = source.slice(source.lastIndexOf('\n', offset - 1) + 1, offset);
  if (PROSE.test(line)) return [];

  const definitions = [...source.matchAll(DEFINITION)];
  const current = definitions.findLast(({ index }) => index < offset);
  const body = source.slice(
    current?.index ?? offset,
    definitions.find(({ index }) => index >= offset)?.index,
  );
  const names = (text: string, pattern: string): string[] =>
    [...text.matchAll(new RegExp(pattern, 'gmu'))].map(([, name]) => name);
  const values = [
    ...names(current?.[3] ?? '', String.raw`(?:^|,)\s*(${NAME})`),
    ...names(body, String.raw`(${NAME})\s+in\s[^\n]*?\.\.`),
    ...names(source, String.raw`^\s*param\s*:\s*(${NAME})`),
    ...(/^\s*running\s*:/.test(line) ? ['before'] : []),
  ];
  const all: Completion[] = [
    ...values.map((label) => ({ label, kind: 'value' as const })),
    ...definitions.map(
      ([, label, bracket]) =>
        ({ label, kind: bracket === '[' ? 'table' : bracket ? 'function' : 'value' }) as const,
    ),
    ...[...BUILT_IN_NAMES].map(
      ([label, { kind }]) =>
        ({ label, kind: kind === 'grid' ? 'table' : kind === 'input' ? 'value' : 'function' }) as const,
    ),
    ...KEYWORDS.map((label) => ({ label, kind: 'keyword' as const })),
    ...(/^\s*\w*$/.test(line) ? FIELDS : []).map((field) => ({ label: `${field}:`, kind: 'field' as const })),
  ];
  return all.filter(({ label }, at) => all.findIndex((other) => other.label === label) === at);
}
