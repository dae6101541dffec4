// What a heading, a comment or a part of a path says about the problem: its title, its judge and its number.
import type { Problem } from '../recurrence/problem';
import { keyOf, oneOf, stemOf, wordsOf } from './words';

/** The names of a problem, each as a key. */
export interface Names {
  problem: Problem;
  /** Its English title, and those that its judges give it. */
  titles: string[];
  /** Its id and its hints. */
  hints: string[];
  /** The hints that end in `?`, which other problems use too. */
  shared: string[];
  functions: string[];
  numbers: { judge: string; number: number; label: string }[];
  /** The stems of all the words in those. */
  stems: Set<string>;
}

const JUDGES: Record<string, RegExp> = {
  leetcode: /leet_?code|(?<![a-z])lc(?![a-z])|力扣|[릿리]트?코드/gi,
  boj: /baek_?joon|backjoon|acmicpc|(?<![a-z])(?:boj|bj)(?![a-z])|백준/gi,
  programmers: /programmers|(?<![a-z])(?:pgs?|prg)(?![a-z])|프로그래머스/gi,
  euler: /(?:project[ _-]?)?euler/gi,
  cses: /cses/gi,
  other: /codeforces|swea|lintcode|hackerrank|algospot|jungol|codeup|softeer|luogu/gi,
};
/** Words that may stand beside a title without making it another title. */
const FILLER =
  oneOf(`solution solutions sol solve solving solved problem problems no test tests spec main readme en notes note
  dp dfs bfs memo memoization recursive iterative dynamic programming top down bottom up easy medium hard bronze silver gold
  platinum lv level py python java cpp js ts c kt go rs md txt in input example examples s p q n v my the a app id lang
  https http www com net kr cn co description school learn courses lessons practice file ipynb with using by how to explained`);
const KOREAN_FILLER =
  /문제|풀이|번|파이썬|자바(?:스크립트)?|레벨|브론즈|실버|골드|동적 ?계획법|코딩 ?테스트|연습/g;
const MOST_WORDS = 14;

export function judgesIn(text: string): string[] {
  return Object.keys(JUDGES).filter((judge) => text.search(JUDGES[judge]) >= 0);
}

const known = new WeakMap<Problem, Names>();

export function namesOf(problem: Problem): Names {
  if (known.has(problem)) return known.get(problem)!;
  const { id, hints, judges = '', conventions, source } = problem;
  const entries = judges.split(/,(?![^(]*\))/).map((entry) => entry.trim());
  const functions = conventions.flatMap(({ call }) => call?.name ?? []);
  const unnumbered = entries.filter((entry) => !/\d/.test(entry));
  // `problem.title` may be translated.
  const titles = [
    /^title:(.*)/m.exec(source)?.[1] ?? '',
    ...entries.flatMap((entry) => /\((.*)\)/.exec(entry)?.[1] ?? []),
    ...unnumbered,
  ];
  const keys = (phrases: string[]): string[] => phrases.map(keyOf).filter((key) => key.length > 1);
  const names: Names = {
    problem,
    titles: keys(titles),
    hints: keys([id, ...hints.filter((hint) => !hint.endsWith('?'))]),
    shared: keys(hints.filter((hint) => hint.endsWith('?'))),
    functions: keys(functions),
    numbers: entries.flatMap((label) => {
      const [, name, number] = /^(\D*)(\d+)/.exec(label) ?? [];
      return number ? { judge: judgesIn(name)[0] ?? keyOf(name), number: Number(number), label } : [];
    }),
    stems: new Set(wordsOf([id, ...titles, ...hints, ...functions].join(' ')).map(stemOf)),
  };
  known.set(problem, names);
  return names;
}

export interface Phrase {
  start: number;
  end: number;
  key: string;
}

/** The longest known phrase at each place, so that `cherryPickupII` is not also `cherryPickup`. */
export function phrasesIn(words: string[], isKnown: (key: string) => boolean): Phrase[] {
  const phrases: Phrase[] = [];
  for (let start = 0; start < words.length; start++) {
    let longest: Phrase | undefined;
    for (let end = start + 1, key = ''; end <= Math.min(words.length, start + MOST_WORDS); end++)
      if (isKnown((key += words[end - 1]))) longest = { start, end, key };
    if (longest) start = phrases[phrases.push(longest) - 1].end - 1;
  }
  return phrases;
}

/** Whether a phrase has two words or more besides its numbers, and so is unlikely to stand there by chance. */
export function isLong(words: string[], { start, end }: Phrase): boolean {
  return words.slice(start, end).filter((word) => !/^\d/.test(word)).length > 1;
}

export function isNumberedWord(words: string[]): boolean {
  return words.length === 2 && /^\d/.test(words[1]);
}

export interface Caption {
  /**
   * `title`: it is a problem's number or whole title. `foreign`: it is that of a problem that is not known.
   * `name`: it is only an id or a hint. `part`: it has such a name among other words, or a number that says too little.
   */
  says: 'title' | 'foreign' | 'name' | 'part' | 'nothing';
  problems: Problem[];
  /** The judges' entries whose numbers it has, as in "BOJ 1932". */
  labels: string[];
  /** It has words of its own, unlike "Example 1" or "Solution". */
  hasWords: boolean;
}

/** The names of some problems, to be looked up by key. */
export class Catalogue {
  readonly all: Names[];
  private readonly keys: Set<string>;

  constructor(problems: Problem[]) {
    this.all = problems.map(namesOf);
    this.keys = new Set(
      this.all.flatMap(({ titles, hints, shared, functions }) => [
        ...titles,
        ...hints,
        ...shared,
        ...functions,
      ]),
    );
    // Half of all files are called this.
    for (const key of FILLER) this.keys.delete(key);
  }

  readonly has = (key: string): boolean => this.keys.has(key);

  having(key: string, ...fields: ('titles' | 'hints' | 'shared' | 'functions')[]): Problem[] {
    return this.all
      .filter((names) => fields.some((field) => names[field].includes(key)))
      .map(({ problem }) => problem);
  }

  /** `around` has the judges that the folders or the file name, for a caption that names none. */
  read(caption: string, around: string[]): Caption {
    const text = caption
      .normalize('NFKC')
      .replace(/(?:19|20)\d\d[-_.]?[01]\d[-_.]?[0-3]\d|\d+0[01]?[-~]\d+[09](?!\d)/g, ' ');
    const own = judgesIn(text);
    const judges = own.length > 0 ? own : around;
    const bare = own
      .reduce((rest, judge) => rest.replace(JUDGES[judge], ' '), text)
      .replace(KOREAN_FILLER, ' ')
      .replace(/(?:bronze|silver|gold|platinum|lv|level|python|courses)\W{0,2}(?:\d\d?|[IV]+)\b/gi, ' ');
    const words = wordsOf(bare);
    const phrase = phrasesIn(words, this.has).sort((a, b) => b.key.length - a.key.length)[0] as
      Phrase | undefined;
    const others = words.filter((_, at) => !phrase || at < phrase.start || at >= phrase.end);
    const rest = others.filter((word) => !FILLER.has(word) && !/^\d/.test(word));
    const digits = others.filter((word) => /^\d/.test(word));
    const isSequel = !!phrase && /^(?:[2-9]|v)$/.test(words[phrase.end] ?? '');
    const titled = phrase && !isSequel ? this.having(phrase.key, 'titles') : [];
    const named =
      titled.length > 0 || !phrase || isSequel
        ? titled
        : this.having(phrase.key, 'hints', 'shared', 'functions');

    const entries = this.all.flatMap((names) =>
      names.numbers
        .filter(({ number }) => digits.some((each) => Number(each) === number))
        .map((entry) => ({ ...entry, names })),
    );
    const result = (says: Caption['says'], problems: Problem[]): Caption => ({
      says,
      problems: [...new Set(problems)],
      labels: entries
        .filter(({ judge }) => judges.length === 0 || judges.includes(judge))
        .map(({ label }) => label),
      hasWords: rest.length > 0 || phrase !== undefined,
    });
    const latin = words.filter((word) => /^[a-z]/.test(word) && !FILLER.has(word)).map(stemOf);
    const agrees = ({ stems }: Names): boolean =>
      latin.length > 0 && latin.filter((word) => stems.has(word)).length * 2 > latin.length;
    const confirmed = entries.filter(({ names }) => named.includes(names.problem) || agrees(names));
    if (confirmed.length > 0)
      return result(
        'title',
        confirmed.map(({ names }) => names.problem),
      );

    // Two judges may give one number to different problems, so the judge must fit, or else no other title may stand here.
    const isKorean = rest.some((word) => /\p{Script=Hangul}/u.test(word));
    const numbered = entries.filter(({ judge, names }) =>
      judges.length > 0
        ? judges.includes(judge) && latin.length < 3
        : latin.length < 2 &&
          !(isKorean && (judge === 'leetcode' || !rest.some((word) => names.stems.has(word)))),
    );
    const isNumber = (word: string): boolean => word.length > 2 || (own.length > 0 && word.length > 1);
    const isTelling = numbered.some(({ number }) =>
      digits.some(
        (each) =>
          Number(each) === number &&
          (isNumber(each) ||
            (judges.length > 0 && rest.length === 0) ||
            /^\d+\. ?\p{Script=Han}/u.test(text)),
      ),
    );
    if (
      isTelling &&
      (own.length > 0 || rest.length === 0 || /^\d/.test(words.find((word) => !FILLER.has(word))!))
    )
      return result(
        'title',
        numbered.map(({ names }) => names.problem),
      );

    const isWhole = titled.length > 0 && rest.length === 0;
    const leads =
      /^\W*[a-z]?\d{3,}(?!\d)(?:\.|\W*$)|^\W*(?!19|20)\d{3,}[-_ ]|^\W*[1-9]\d\. ?\p{L}+\W\p{L}/iu.test(text);
    const hasNumber = leads || (own.length > 0 && digits.some(isNumber));
    if (
      (hasNumber && !(isWhole && !digits.some(isNumber))) ||
      (isSequel && rest.length === 0 && phrase.end - phrase.start > 1)
    )
      return result('foreign', named);
    // One word and a number, as in `grid1`, is how people number their own things.
    if (isWhole && isNumberedWord(words.slice(phrase!.start, phrase!.end))) return result('part', titled);
    if (isWhole) return result(isLong(words, phrase!) ? 'title' : 'name', titled);
    const isShared = phrase && this.having(phrase.key, 'shared').length > 0 && titled.length === 0;
    if (named.length > 0) return result(rest.length === 0 && !isShared ? 'name' : 'part', named);
    return numbered.length > 0
      ? result(
          'part',
          numbered.map(({ names }) => names.problem),
        )
      : result('nothing', []);
  }
}
