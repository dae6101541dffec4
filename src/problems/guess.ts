// Which problem the names around a grid point to.

import type { Span } from '../basics';
import type { Site, Source } from '../input/site';
import type { Convention, Problem } from '../recurrence/problem';
import type { Work } from '../work';

export interface Guess {
  /** Set only where the evidence leaves no doubt. */
  problem: Problem | undefined;
  /** The problems with any evidence, the likeliest first. */
  candidates: Problem[];
}

export interface SolutionGuess extends Guess {
  /** One of the problem's conventions, set only where the evidence leaves no doubt. */
  convention: Convention | undefined;
}

/** Which problem the inputs at a site are for. */
export function* guessAt(problems: Problem[], { source, span }: Site): Work<Guess> {
  yield;
  const candidates = guessProblems(problems, { ...source, grid: span });
  return { problem: candidates.length === 1 ? candidates[0] : undefined, candidates };
}

/** Which problem a whole program solves, and for which judge. */
export function* guessSolution(problems: Problem[], source: Source): Work<SolutionGuess> {
  yield;
  const candidates = guessProblems(problems, { ...source, grid: { start: 0, end: 0 } });
  const problem = candidates.length === 1 ? candidates[0] : undefined;
  return {
    problem,
    candidates,
    convention: problem?.conventions.length === 1 ? problem.conventions[0] : undefined,
  };
}

export interface Surroundings {
  text: string;
  grid: Span;
  /** The file's path, or its name. */
  path: string;
}

/** The problems that share the phrase found at one place. */
type Mention = Problem[];

const NEAR = 300;
const FAR = 4000;
const MAX_WORDS = 14;
/** Splits at case changes too. Korean particles join their word, so each syllable stands alone. */
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+|\p{L}/gu;
const GRID_OPENING = /[=(:][^\n]*?[[{(]\s*[[{(]\s*[-\d"']/;

/**
 * The candidates, the likeliest first, from the closest text that names a problem clearly. There are
 * several only where problems share a name, as both Cherry Pickups do.
 */
export function guessProblems(problems: Problem[], { text, grid, path }: Surroundings): Problem[] {
  const phrases = phrasesOf(problems);
  const mentions = (part: string): Mention[] => mentionsIn(part, phrases);
  const before = text.slice(Math.max(0, grid.start - FAR), grid.start).split('\n');
  const after = text.slice(grid.end, grid.end + FAR).split('\n');
  const [leadIn, rest] = [before.pop()!.slice(-NEAR), after.shift()!.slice(0, NEAR)];
  // A name on a line with another grid is that grid's.
  const [above, below] = [before, after].map((lines) =>
    lines.filter((line) => !GRID_OPENING.test(line.slice(0, NEAR))),
  );

  const variable = /([\p{L}_][\p{L}\p{N}_]*)(?:\[\d*\])*\s*(?::[^=]*)?=[^=]*$/u.exec(leadIn)?.[1];
  const use =
    variable &&
    below.find((line) => new RegExp(`[(,]\\s*&?${variable}\\s*[,)]`).test(line) && mentions(line).length);
  const inName = mentions(path.split(/[\\/]/).slice(-2).join('/')).at(-1) ?? byNumber(problems, path);
  const found =
    mentions(leadIn).at(-1) ??
    mentions(use || rest).at(0) ??
    mentions(above.slice(-3).join('\n').slice(-NEAR)).at(-1) ??
    inName ??
    agreed(mentions([...above, ...below].join('\n')));
  return found?.toSorted((a, b) => Number(inName?.includes(b) ?? 0) - Number(inName?.includes(a) ?? 0)) ?? [];
}

function keyOf(phrase: string): string {
  return (phrase.match(WORD) ?? []).join('').toLowerCase();
}

function phrasesOf(problems: Problem[]): Map<string, Mention> {
  const phrases = new Map<string, Mention>();
  for (const problem of problems) {
    const { id, hints, judges, shape } = problem;
    // A translated title is no use here, and a title of one word, such as "Jump", is too common.
    const title = /^title:(.*\p{L} \p{L}.*)/mu.exec(problem.source)?.[1] ?? '';
    const numbered = judges?.split(',').map((judge) => judge.replace(/\(.*/, '')) ?? [];
    for (const key of new Set([id, title, ...hints, ...numbered].map(keyOf))) {
      if (key.length > 1 && key !== shape) phrases.set(key, [...(phrases.get(key) ?? []), problem]);
    }
  }
  return phrases;
}

/** The longest phrase wins at each place, so `cherryPickupII` is not also `cherryPickup`. */
function mentionsIn(text: string, phrases: Map<string, Mention>): Mention[] {
  const words = (text.match(WORD) ?? []).map((word) => word.toLowerCase());
  const found: Mention[] = [];
  for (let start = 0; start < words.length; start++) {
    let longest: { mention: Mention; end: number } | undefined;
    for (let end = start, key = ''; end < Math.min(words.length, start + MAX_WORDS); end++) {
      const mention = phrases.get((key += words[end]));
      if (mention) longest = { mention, end };
    }
    if (!longest) continue;
    found.push(longest.mention);
    start = longest.end;
  }
  return found;
}

/** As in `1520.cpp`. Short numbers, and those that two judges share, say too little. */
function byNumber(problems: Problem[], path: string): Mention | undefined {
  const number = /(?:^|[\\/])0*(\d{3,})(?!\d)[^\\/]*$/.exec(path)?.[1];
  const numbered = problems.filter(({ judges }) => number && judges?.match(/\d+/g)?.includes(number));
  return numbered.length === 1 ? numbered : undefined;
}

function agreed(mentions: Mention[]): Mention | undefined {
  const shared = mentions.at(0)?.filter((problem) => mentions.every((mention) => mention.includes(problem)));
  return shared?.length ? shared : undefined;
}
