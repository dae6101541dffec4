// What opens a list, in any language: a bracket, perhaps with the name of a list type before it.
import { matchAt, textBefore } from '../source';

export interface Opener {
  /** Where the constructor's name, if any, begins. */
  start: number;
  /** The offset after the bracket. */
  end: number;
  bracket: string;
  named: boolean;
}

export const CLOSERS: Record<string, string> = { '[': ']', '(': ')', '{': '}' };

const KIND = String.raw`(?:new|as|to|mutable|immutable|linked|indexed|array|nd|big|u?int\d*|long|short|byte|char|bool(?:ean)?|double|float\d*|[sdrchv])`;
const LIST_NAME = new RegExp(
  String.raw`(?:^|[.:])(?:${KIND}{0,3}(?:array|list|vec|vector|seq|row|tuple|matrix|tensor|bind|cat|buffer)(?:of)?|c|of|from|v(?:i|l|ll))$`,
  'i',
);
const NAME = String.raw`[A-Za-z_]\w{0,40}(?:(?:\.|::)[A-Za-z_]\w{0,40}){0,4}`;
const GENERIC = String.raw`(?:::)?<[\w <>,:.?]{0,60}>`;
const SIZES = String.raw`(?:\[[\d,]{0,12}\]){1,4}`;

/** Each captures the name that must be a list's, if there is one. */
const OPENERS = [
  String.raw`(?:new(?: +${NAME})? *${SIZES}|${SIZES}\w+|\(\w+ *${SIZES}\)|new(?:\(\))?)\s*\{`,
  String.raw`std::\w+ of length \d+(?:, capacity \d+)? = \{`,
  String.raw`(?:new +)?(${NAME})(?:${GENERIC})?(?:\(\))?\s*\{`,
  String.raw`(?:new +)?(${NAME})(?:${GENERIC}|\[\w+\])? ?\(`,
  String.raw`(?:${NAME}!|(?:const )?${GENERIC}|\w* ?\(\d+\) |Int\d*|%[wi]|[&@#'])?\[\|?`,
  String.raw`(${NAME})\[`,
  String.raw`(?:%[wi]|['#@])?\((?:(?:list|vector)\s)?`,
  String.raw`\{`,
].map((pattern) => new RegExp(pattern, 'y'));

/** The list that opens here. A call such as `max(` or an index such as `dp[` is none. */
export function openerAt(text: string, start: number): Opener | undefined {
  const first = text.charAt(start);
  const second = text.charAt(start + 1);
  if (
    first in CLOSERS &&
    first !== '(' &&
    second !== '|' &&
    second !== ']' &&
    !/^\[\d+\]\w/.test(text.slice(start, start + 8))
  )
    return { start, end: start + 1, bracket: first, named: false };
  if (!/[A-Za-z[(<%&@#']/.test(first)) return undefined;
  for (const pattern of OPENERS) {
    const match = matchAt(pattern, text, start);
    if (!match || (match[1] && !LIST_NAME.test(match[1]))) continue;
    const bracket = /([[({])[^[({]*$/.exec(match[0])![1];
    return { start, end: pattern.lastIndex, bracket, named: /^\W?\w|^\[\d*\]\w/.test(match[0]) };
  }
  return undefined;
}

const NAME_BEFORE = new RegExp(String.raw`(?<![\w\\])(${NAME})(?:${GENERIC}|\[[\w[\]]+\])?$`);
const KEYWORD = /^(return|in|yield|of|else|assert|Int\d*)$/;

/** The list that a bracket opens, judged by what stands before it. */
export function openerOf(text: string, bracketAt: number): Opener | undefined {
  const bracket = text[bracketAt];
  const before = textBefore(text, bracketAt, 80);
  const last = before.slice(-1);
  if (/^\[\](?:\[\])*(?:\w|\s*\{)/.test(text.slice(bracketAt, bracketAt + 12))) return undefined;
  const name = bracket !== '{' && /[\w>\]]/.test(last) ? NAME_BEFORE.exec(before)?.[1] : undefined;
  const isApplied =
    bracket === '('
      ? name !== undefined || last === '!'
      : bracket === '[' && last !== '>' && (name !== undefined || /[)\]]/.test(last));
  if (isApplied && !(name && (LIST_NAME.test(name) || KEYWORD.test(name)))) return undefined;
  const inner = /^(?:\[\||\((?:list|vector)\s)/.exec(text.slice(bracketAt, bracketAt + 8));
  return { start: bracketAt, end: bracketAt + (inner?.[0].length ?? 1), bracket, named: name !== undefined };
}

/** Calls after a row that leave its cells as they are. */
export const CONVERSIONS =
  /(?:\.(?:to_?[A-Za-z]+|To[A-Z]\w+|into\w*|iter|split|chars|collect|as_bytes|map(?=\(Number\)))(?:::<[\w<>]+>)?(?:\([^()\n]{0,12}\))?| as (?:const|\[\w+\]|\w+\[\]))+/y;
