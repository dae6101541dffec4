// What may stand between a literal's cells and brackets without meaning anything.
import { skip, type ReaderInput, textBefore } from '../reader-input';

const SPACE =
  /(?:[^\S\n]|[\u200b-\u200f\u2060]|&nbsp;|<\/?(?:strong|em|b|code|span|p|pre)>|\\(?=[[\]{}\r\n])|\\[rt]|_(?=\r?\n)){1,1000}/y;
const NEVER_TRIVIA = ',[]})0123456789';
const LINE_BREAK = /\n|\\n|<br ?\/?>/y;
/** The end of one string and the start of the next, where a literal is spread over several. */
const STRING_JOINT =
  /(?:"(?:[ \t]{0,80}\+)?|(?<=\\n)",)[ \t\r]{0,80}\n\s{0,200}(?:\+\s{0,80})?"|(?<=\\n)", ?"/y;
const BLOCK_COMMENT =
  /--\[\[[^]{0,2000}?\]\]|\/\*[^]{0,2000}?\*\/|\(\*\s[^]{0,2000}?\*\)|\{-\s[^]{0,2000}?-\}/y;
const COMMENT_MARK = /(?:^|\s)(\/\/[/!]?|\/?\*+|#+|--|;+|%+(?!\w)|>>>|>(?<=^\s*>))/;

function commentPattern({ languageId }: ReaderInput): RegExp {
  const marks = [
    languageId === 'python' ? '' : '//',
    /^(c|cpp|csharp|objective-c)$/.test(languageId) ? '#(?!if|el|include)' : String.raw`#(?![(,\]\\]|[tf]\b)`,
    String.raw`--(?!\d|\s*\d+\s*[,\])}])`,
    /matlab|octave|erlang|prolog/.test(languageId) ? '%' : String.raw`%(?= *\p{L}{3})`,
    /clojure|racket|lisp|scheme/.test(languageId) ? ';' : String.raw`;(?=;| *\p{L}{3}[^\n=[({]*\n\s*[[(\])])`,
    /matlab|octave/.test(languageId) ? String.raw`\.\.\.[^\n]*\n` : '',
  ];
  return new RegExp(`(?:${marks.filter(Boolean).join('|')})(?:(?<!\\n)[^\\n]{0,2000})?`, 'uy');
}

const commentPatterns = new Map<string, RegExp>();

/** The comment mark on the line before an offset, which the following lines then repeat. */
export function markBefore(text: string, offset: number): string | undefined {
  const before = textBefore(text, offset, 300);
  const line = before.slice(before.lastIndexOf('\n') + 1).replace(/\/\*.*?\*\//g, '');
  const first = COMMENT_MARK.exec(line);
  if (!first) return undefined;
  // A comment may have been commented out in turn.
  const more = /^(?: *(?:\/\/+|#+|\/?\*+)(?= ))+/.exec(line.slice(first.index + first[0].length))?.[0] ?? '';
  return (first[1] + more).replace(/\/\*+/, '*');
}

export class Trivia {
  /** Whether the latest skip passed the end of a line. */
  sawLineBreak = false;
  private readonly text: string;
  private readonly comment: RegExp;
  private prefix?: RegExp | null;

  constructor(
    source: ReaderInput,
    private readonly literalStart: number,
  ) {
    this.text = source.text;
    this.comment = commentPatterns.get(source.languageId) ?? commentPattern(source);
    commentPatterns.set(source.languageId, this.comment);
  }

  skip(from: number): number {
    const { text } = this;
    this.sawLineBreak = false;
    for (let at = from; ;) {
      while (text[at] === ' ' || text[at] === '\r') at++;
      if (NEVER_TRIVIA.includes(text.charAt(at))) return at;
      let next = skip(LINE_BREAK, text, at);
      if (next > at) {
        this.sawLineBreak = true;
        next = this.skipPrefix(next);
      }
      for (const pattern of [SPACE, BLOCK_COMMENT, this.comment, STRING_JOINT])
        if (next === at) next = skip(pattern, text, at);
      if (next === at) return at;
      at = next;
    }
  }

  private skipPrefix(lineStart: number): number {
    if (this.prefix === undefined) {
      const mark = markBefore(this.text, this.literalStart)?.replaceAll('*', '\\*').replace(/ +/g, ' *');
      const doctest = String.raw`(?:\.\.\.(?= +[^\s,]))?`;
      this.prefix = mark ? new RegExp(String.raw`[ \t]*(?:${mark}(?!/))?[ \t]*${doctest}`, 'y') : null;
    }
    return this.prefix ? skip(this.prefix, this.text, lineStart) : lineStart;
  }
}
