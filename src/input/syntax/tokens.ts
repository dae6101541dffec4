// The tokens of the code around a value. Strings and comments cannot be lexed backwards, so lexing starts at a line
// some way before the value. One lexer serves every language, and prose too.
import type { Span } from '../../basics';
import { commentMarksOf, isProse } from '../language';
import type { ReaderInput } from '../reader-input';

export interface Token extends Span {
  /** A `literal` is the value itself, however long. A `mark` is an operator, a bracket or a separator. */
  kind: 'name' | 'number' | 'string' | 'mark' | 'literal';
  /** Of a string, what stands between its quotes. Of the literal, its first character. */
  text: string;
  /** 0 in code, 1 in a comment or a docstring, 2 in a comment within one of those. */
  depth: number;
  line: number;
  /** The count of blank lines before it. */
  paragraph: number;
  /** The column of its line's first token. */
  indent: number;
}

/** How far from the value code is read. The window then grows to whole lines, if they are not too long. */
export interface Reach {
  before: number;
  after: number;
}

export const REACH: Reach = { before: 3000, after: 3000 };
const LONGEST_LINE = 10_000;
/** Stands for the value in the text that is lexed. */
const PLACEHOLDER = '\ufffc';

const NAME = /[\p{L}_][\p{L}\p{N}_]*/uy;
const NUMBER = /\d(?:\w|['.]\d|\.(?![.\w]))*/y;
const STRING =
  /"(?:\\.|[^"\\\n])*"|(?<![\p{L}\d]{2}|[^\P{L}bfru])'(?:\\.|[^'\\\n])*'|“[^“”\n]*”|&quot;.*?&quot;|\\"[^"\n]*\\"/uy;
const OPERATOR = /\*\*=?|<<=?|>>=?|\/\/=?|\+\+|--|<-|[-=]>|::|&&|\|\||\.\.\.?|[-+*/%:=!<>|&^]=+|[^]/y;
const MARKUP =
  /<\/?(?:t[dhr]|br|p|pre|code|strong|em|span|li|[biu](?=>))\b[^<>\n]{0,200}>|&(?:nbsp|amp);|&[lg]t;=?/y;
const EMPHASIS = /(?<![\w)] ?)\*\*|\*\*(?! ?(?:[\d(]|[a-z]\w?\b))/y;
const BULLET = /[-+*>](?=\s)/y;
const DEFINE = /#define[ \t]+(?=\w+[ \t])/y;
const PLAIN_MARKS = '()[]{},';
const IGNORED = '`$\\"\'#@';

function windowAround(text: string, value: Span, reach: Reach): Span {
  const [from, to] = [
    Math.max(0, value.start - reach.before),
    Math.min(text.length, value.end + reach.after),
  ];
  const before = text.slice(Math.max(0, from - LONGEST_LINE), from);
  const after = text.slice(to, to + LONGEST_LINE);
  const [lineStart, lineEnd] = [before.lastIndexOf('\n') + 1, after.indexOf('\n')];
  return {
    start: lineStart > 0 || from <= LONGEST_LINE ? from - before.length + lineStart : from,
    end: lineEnd >= 0 ? to + lineEnd : after.length < LONGEST_LINE ? text.length : to,
  };
}

/** The tokens around a value, which is one token itself. An empty span has no token. */
export function tokensAround(source: ReaderInput, value: Span, reach: Reach): Token[] {
  const { start, end } = windowAround(source.text, value, reach);
  const placeholder = value.end > value.start ? PLACEHOLDER : '';
  const text = source.text.slice(start, value.start) + placeholder + source.text.slice(value.end, end);
  const valueAt = placeholder ? value.start - start : -1;
  const offsetOf = (at: number): number =>
    start + at + (placeholder && at > valueAt ? value.end - value.start - 1 : 0);
  const lineComment = commentMarksOf(source);
  const hasBullets = isProse(source) || source.languageId === 'yaml';

  const tokens: Token[] = [];
  let [at, line, paragraph, lineStart, indent, lineDepth] = [0, 0, 0, 0, -1, 0];
  /** What ends the block comment or docstring that is open, and where the string around the value ends. */
  let [blockEnd, stringEnd] = ['', -1];
  const lengthOf = (pattern: RegExp): number => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex - at : 0;
  };
  const add = (kind: Token['kind'], length: number, content = text.slice(at, at + length)): number => {
    if (indent < 0) indent = at - lineStart;
    const depth = lineDepth + (blockEnd ? 1 : 0);
    const [from, to] = [offsetOf(at), offsetOf(at + length)];
    tokens.push({ kind, text: content, start: from, end: to, depth, line, paragraph, indent });
    return length;
  };
  const breakLine = (length: number): number => {
    if (indent < 0 && lineDepth === 0) paragraph++;
    [line, lineStart, indent] = [line + 1, at + length, -1];
    if (text[at] === '\n') lineDepth = 0;
    return length;
  };

  /** A string that holds the value is passed over like a bracket, so that its contents are read as code. */
  function string(length: number): number {
    const quote = text[at] === '&' ? 6 : text[at] === '\\' ? 2 : 1;
    if (valueAt < at || valueAt >= at + length)
      return add('string', length, text.slice(at + quote, at + length - quote));
    stringEnd = at + length - quote;
    return quote;
  }

  function commentEdge(): number {
    if (blockEnd && text.startsWith(blockEnd, at)) {
      const { length } = blockEnd;
      [blockEnd, lineDepth] = ['', 0];
      return length;
    }
    const opening = ['/*', '"""', "'''"].find((mark) => text.startsWith(mark, at));
    if (opening && !blockEnd && lineDepth === 0) blockEnd = opening === '/*' ? '*/' : opening;
    const length = opening?.length ?? (at < stringEnd ? 0 : lengthOf(lineComment));
    if (length && !opening) lineDepth++;
    return length;
  }

  function markup(): number {
    const length = lengthOf(MARKUP);
    if (length && /^<(?:br|\/?(?:tr|p|pre|li))\b/.test(text.slice(at, at + 6))) return breakLine(length);
    if (length && text[at] === '&' && text[at + 2] === 't')
      return add('mark', length, (text[at + 1] === 'l' ? '<' : '>') + text.slice(at + 4, at + length));
    if (length) return text.startsWith('<t', at) ? add('mark', length, '|') : length;
    // The window may begin within a block comment, whose lines begin with a star.
    if (indent < 0 && tokens.length === 0 && text.startsWith('* ', at)) blockEnd = '*/';
    if (!hasBullets && !blockEnd && lineDepth === 0) return 0;
    if (indent < 0 && lengthOf(BULLET)) return text[at] === '-' ? add('mark', 1, '•') : 1;
    return lengthOf(EMPHASIS);
  }

  /** Adds the token that starts here, if one does, and returns the count of characters to pass. */
  function next(): number {
    const character = text[at];
    let length: number;
    if (character === ' ' || at === stringEnd) return 1;
    if (at === valueAt) return add('literal', 1, source.text[value.start]);
    if (character === '\n') return breakLine(1);
    if (PLAIN_MARKS.includes(character)) return add('mark', 1, character);
    if (character >= '0' && character <= '9') return add('number', lengthOf(NUMBER));
    if (character >= 'A' && (length = lengthOf(NAME))) return add('name', length);
    if ('=:+.'.includes(character) && indent >= 0) return add('mark', lengthOf(OPERATOR));
    if ((length = lengthOf(DEFINE))) {
      at += length;
      at += add('name', lengthOf(NAME));
      return add('mark', 1, '=');
    }
    if ((length = commentEdge() || markup())) return length;
    if (character === '\\' && text[at + 1] === 'n') return breakLine(2);
    if (character === '\\' && /^\r?\n/.test(text.slice(at + 1, at + 3)))
      return text.indexOf('\n', at) + 1 - at;
    // MATLAB's transpose.
    if (character === "'" && /^\ufffc\.?$|\ufffc$/.test(text.slice(Math.max(0, at - 2), at)))
      return add('mark', 1);
    if ((length = lengthOf(STRING))) return string(length);
    if ('：，＝−'.includes(character)) return add('mark', 1, ':,=-'['：，＝−'.indexOf(character)]);
    const isIgnored = character < ' ' || character > '~' || IGNORED.includes(character);
    return isIgnored ? 1 : add('mark', lengthOf(OPERATOR));
  }

  while (at < text.length) {
    const length = next();
    at += length;
  }
  // The window's edge may have cut the last token short.
  if (end < source.text.length && tokens.at(-1)?.end === end && source.text[end] !== '\n') tokens.pop();
  return tokens;
}
