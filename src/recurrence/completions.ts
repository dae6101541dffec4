import { BUILT_IN_FUNCTIONS } from './names';
import { TEXT_KEYS } from './syntax';

export interface Completion {
  label: string;
  kind: 'table' | 'function' | 'value' | 'keyword' | 'field';
}

const KEYWORDS = ['if', 'then', 'else', 'and', 'or', 'not', 'none', 'for', 'in', 'where'];
const FIELDS = [
  ...TEXT_KEYS,
  ...'input param require shape cells wall call stdin limits promise at covers running chooses orders'.split(
    ' ',
  ),
];
const TYPES = ['int', 'list', 'string', 'grid', 'of'];
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const DEFINITION = new RegExp(String.raw`^(${NAME})\s*(?:([[(])([^=\n]*)[\])])?\s*=(?!=)`, 'gmu');
const PROSE = new RegExp(String.raw`^\s*(?:${TEXT_KEYS.join('|')})\s*:|(?<!["'])#`);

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
  const declared = names(source, String.raw`^[ \t]*input\s*:(.*)`).join(',');
  const values = [
    ...names(declared, String.raw`(${NAME})\s*[:\]]`),
    ...(!declared || /:\s*grid/.test(declared) ? ['rows', 'cols'] : []),
    ...(/^\s*chooses\s*:/.test(line) ? ['next'] : []),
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
    ...(declared ? [] : [{ label: 'grid', kind: 'table' as const }]),
    ...BUILT_IN_FUNCTIONS.map((label) => ({ label, kind: 'function' as const })),
    ...(/^\s*input\s*:/.test(line) ? TYPES : []).map((label) => ({ label, kind: 'keyword' as const })),
    ...KEYWORDS.map((label) => ({ label, kind: 'keyword' as const })),
    ...(/^\s*\w*$/.test(line) ? FIELDS : []).map((field) => ({ label: `${field}:`, kind: 'field' as const })),
  ];
  return all.filter(({ label }, at) => all.findIndex((other) => other.label === label) === at);
}
