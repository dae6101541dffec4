// Which of a problem's judges a program can be meant for, by its form.

import type { Convention } from '../recurrence/problem';
import type { Language } from './runner';

const READS_INPUT: Record<Language, RegExp> = {
  python: /\binput\s*\(|\bstdin\b|\bopen\s*\(\s*0|\bos\.read\b|\bfileinput\b/,
  cpp: /\b(?:cin|stdin|scanf|getchar\w*|gets|read)\b/,
  java: /\bSystem\s*\.\s*in\b/,
  javascript: /\b(?:stdin|readline|readFileSync)\b/,
};

const SLASH_COMMENTS = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** The likeliest first. Empty if each judge calls a function that the program does not mention. */
export function judgesFor(conventions: Convention[], language: Language, source: string): Convention[] {
  const code = withoutComments(language, source);
  const called = conventions.filter(({ call }) => call && mentionOf(call.name, code) >= 0);
  const reading = conventions.filter(({ stdin }) => stdin).sort((a, b) => reachOf(a) - reachOf(b));
  // A program that reads its input may well pass it to a function of the judge's name.
  return !called.length || READS_INPUT[language].test(code) ? [...reading, ...called] : called;
}

/** Where the judge's function is first named, or 0 if the program reads its input. Undefined if it is no solution. */
export function entryOf(conventions: Convention[], language: Language, source: string): number | undefined {
  const code = withoutComments(language, source);
  if (conventions.some(({ stdin }) => stdin) && READS_INPUT[language].test(code)) return 0;
  return conventions
    .map(({ call }) => (call ? mentionOf(call.name, code) : -1))
    .find((offset) => offset >= 0);
}

/** Offsets stay as they were. */
function withoutComments(language: Language, source: string): string {
  return source.replace(language === 'python' ? /#.*/g : SLASH_COMMENTS, ({ length }) => ' '.repeat(length));
}

function mentionOf(name: string, code: string): number {
  for (const word of code.matchAll(/[\p{L}\p{N}_$]+/gu)) if (word[0] === name) return word.index;
  return -1;
}

/** Whether the two give a program the very same text or arguments. */
export function haveOneForm(a: Convention, b: Convention): boolean {
  return JSON.stringify([a.call, a.stdin]) === JSON.stringify([b.call, b.stdin]);
}

/** Grows with the limits. The judge with the narrowest ones is the least likely to fail a right program. */
function reachOf({ limits }: Convention): number {
  const ranges = [...limits].filter(([name]) => name !== 'answer').flatMap(([, allowed]) => allowed);
  return ranges.reduce<number>((sum, part) => sum + (typeof part === 'string' ? 0 : part.high - part.low), 0);
}
