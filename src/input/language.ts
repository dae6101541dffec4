// What the reader needs to know of a document's language, by the editor's id for it.
import type { ReaderInput } from './reader-input';

type Document = Pick<ReaderInput, 'languageId'>;

export function isSpreadsheet({ languageId }: Document): boolean {
  return /[ct]sv/.test(languageId);
}

/** Whether the text is data or prose, as opposed to a program. */
export function isPlain(source: Document): boolean {
  return isSpreadsheet(source) || /^(|plaintext|text|log|markdown|latex|tex)$/.test(source.languageId);
}

/** Whether the text may have bullets, emphasis and tables. */
export function isProse(source: Document): boolean {
  return isPlain(source) || source.languageId === 'html';
}

/** Whether a space sets values apart, as in `(f [1 2] [3 4])`, so that only a bracket right after one indexes it. */
export function isSpaceSeparated({ languageId }: Document): boolean {
  return /clojure|racket|lisp|scheme|haskell|ocaml|fsharp|elm|shell|yaml/.test(languageId);
}

/** Whether a statement goes on in the next line unless something ends it. */
export function hasFreeLines({ languageId }: Document): boolean {
  return /^(c|cpp|csharp|java|rust|php|perl|dart|objective-c|(java|type)script(react)?)$/.test(languageId);
}

/** Whether two rows with no comma between them are a mistake. In Python the second indexes the first. */
export function needsCommas(source: Document): boolean {
  return hasFreeLines(source) || /^(python|go|kotlin|swift|ruby|scala|json)$/.test(source.languageId);
}

const COMMENT_MARKS: [languages: RegExp, marks: RegExp][] = [
  [/python|ruby|perl|julia|^r$|shell|elixir|toml|yaml/, /#+/y],
  [/matlab|octave|erlang|prolog|tex$/, /%+/y],
  [/lua|haskell|sql|elm/, /--+/y],
  [/clojure|racket|lisp|scheme/, /;+/y],
  [/(?:)/, /(?<!:)\/\/+|(?<![^\s]|\| )#+(?! ?\|)/y],
];

/** A sticky pattern for what begins a comment that runs to the end of its line. */
export function commentMarksOf({ languageId }: Document): RegExp {
  return COMMENT_MARKS.find(([languages]) => languages.test(languageId))![1];
}
