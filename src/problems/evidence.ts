// The evidence for a problem that a text and its path hold.
import { isProse } from '../input/language';
import type { Source } from '../input/site';
import type { Code } from '../input/syntax/code';
import type { Problem } from '../recurrence/problem';
import { type Caption, type Catalogue, isLong, isNumberedWord, judgesIn, phrasesIn } from './captions';
import { keyOf, wordsOf } from './words';

export interface Evidence {
  /** The problems that it allows. */
  problems: Problem[];
  /** Those of them that it is enough for. It only suggests the others. */
  sure: Problem[];
  /** It names a problem that is not known, so weaker evidence counts for nothing. */
  isForeign?: boolean;
  /** It is a judge's number or a whole title. */
  isTitle?: boolean;
  /** The judges' entries whose numbers it has. */
  labels?: string[];
}

/** How many folders above a file may give it a problem that is not known. Further up, a number is a course or a year. */
const NEAR_FOLDERS = 2;
const LONGEST_CAPTION = 160;
const CAPTION_REACH = 20_000;
const PROSE_REACH = 3000;
const NUMBERED = /(?<!\p{L})\p{L}{2,12} ?#?\d{2,6}/gu;
const COMMENT = /^\s*(?:#+|\/\/+|\/?\*+|--|%+|;+|"""|'''|(?:title|about|judges?):)/;

export function sureOf(problems: Problem[]): Evidence {
  return { problems, sure: problems };
}

export function suggesting(problems: Problem[]): Evidence {
  return { problems, sure: [] };
}

function evidenceOf({ says, problems, labels }: Caption): Evidence {
  return {
    problems,
    sure: says === 'title' || says === 'name' ? problems : [],
    isForeign: says === 'foreign',
    isTitle: says === 'title',
    labels,
  };
}

/** The judges that the nearest part of a path names. */
export function judgesOfPath(path: string): string[] {
  return (
    path
      .normalize('NFKC')
      .split(/[\\/]/)
      .map(judgesIn)
      .findLast((judges) => judges.length > 0) ?? []
  );
}

/** The nearest part of a path that is a number or a title, and then the weaker names in it. */
export function pathEvidence(catalogue: Catalogue, path: string): { title?: Evidence; names: Evidence[] } {
  const parts = path.replace(/\.[a-z]\w{0,5}$/i, '').split(/[\\/]/);
  const names: Evidence[] = [];
  const captions = parts
    .map((part, at) =>
      catalogue.read(part.slice(0, LONGEST_CAPTION), judgesOfPath(parts.slice(0, at + 1).join('/'))),
    )
    .reverse();
  for (const [up, caption] of captions.entries()) {
    const parent = captions[up + 1] as Caption | undefined;
    // Two problems may have one title, and then the number on the folder tells them apart.
    if (
      parent?.says === 'foreign' &&
      caption.labels.length === 0 &&
      parent.problems.some((problem) => caption.problems.includes(problem))
    )
      continue;
    const isSettled = names.some(({ sure }) => sure.length > 0) && !caption.hasWords;
    if (caption.says === 'title' || (caption.says === 'foreign' && up <= NEAR_FOLDERS && !isSettled))
      return { title: { ...evidenceOf(caption), labels: captions.flatMap(({ labels }) => labels) }, names };
    if (caption.problems.length > 0 && up <= NEAR_FOLDERS) names.push(evidenceOf(caption));
  }
  return { names };
}

/** The lines that are comments or prose, without their marks. `level` is that of a Markdown heading. */
function proseLines(source: Source, part: string): { text: string; level: number }[] {
  let [isFenced, isDocstring] = [false, false];
  return part.split('\n').flatMap((line) => {
    if (line.startsWith('```')) isFenced = !isFenced;
    const wasDocstring = isDocstring;
    if ((line.match(/"""|'''|\/\*|\*\//g)?.length ?? 0) % 2 === 1)
      isDocstring = !line.includes('*/') && (line.includes('/*') || !isDocstring);
    const mark = COMMENT.exec(line)?.[0];
    if (!mark && !isProse(source) && !wasDocstring) return [];
    const level = source.languageId === 'markdown' && !isFenced && mark?.startsWith('#') ? mark.length : 0;
    return { text: line.slice(mark?.length ?? 0, 1000), level };
  });
}

/** The parts of a line that may each be a caption. A link's text is one, and so is its address. */
function captionsOn(line: string): string[] {
  const text = line.replace(/<[^<>]*>|^\s*(?:title|문제|링크)\s*:/gi, ' ');
  const address = /https?:\/\/[^\s)]*(?:problems?|lessons|task)\/[\w-]+/.exec(text)?.[0];
  const rest = text.replace(/\(?https?:\/\/\S*/g, ' ');
  // A line with a value on it is an example, whatever numbers it has.
  const isData = /[[{]\s*[-\d[{"'][^\]}]*,|=\s*(?:[[{"']|$)|^[-\d\s,.|]*$/.test(rest);
  return [...(isData || rest.length > LONGEST_CAPTION ? [] : [rest]), ...(address ? [address] : [])];
}

/** The nearest line above an offset that is a problem's number or title. With `fromTop`, the first such line. */
export function headingEvidence(
  catalogue: Catalogue,
  source: Source,
  offset: number,
  fromTop = false,
): Evidence | undefined {
  const lines = proseLines(source, source.text.slice(Math.max(0, offset - CAPTION_REACH), offset));
  const judges = judgesOfPath(source.path);
  let openLevel = Infinity;
  for (const { text, level } of fromTop ? lines : lines.toReversed()) {
    // In Markdown a section ends at the next heading of its level, and a list's item may only link to another problem.
    if (
      level >= openLevel ||
      (level === 0 &&
        (openLevel < Infinity || /^\s*(?:[-*+]|\d\.)\s+\[/.test(text)) &&
        source.languageId === 'markdown')
    )
      continue;
    for (const part of captionsOn(text)) {
      const caption = catalogue.read(part, judges);
      const isNumberOnly = !caption.hasWords && judgesIn(part).length === 0 && !/\d번/.test(part);
      const isSentence =
        caption.says === 'foreign' &&
        level === 0 &&
        !/^\W*(?:\d+\W+\p{Lu}|\d+\W+\p{Lo})|id=/u.test(part) &&
        judgesIn(part.slice(0, 20)).length === 0;
      if (
        /title|foreign|name/.test(caption.says) &&
        !isNumberOnly &&
        !isSentence &&
        (caption.says !== 'name' || level > 0 || fromTop)
      )
        return evidenceOf(caption);
      if (level > 0 && caption.hasWords && !fromTop && wordsOf(part).length > 2) openLevel = level;
    }
  }
  return undefined;
}

/** What a function's name, and those of its arguments, point to. */
export function functionEvidence(catalogue: Catalogue, name: string, argumentNames: string[]): Evidence {
  const key = keyOf(name);
  const withArguments = catalogue.having(key + keyOf(argumentNames.join(' ')), 'hints');
  if (argumentNames.length > 0 && withArguments.length > 0) return sureOf(withArguments);
  // A second attempt is often numbered.
  const own = [key, key.replace(/\d$/, ''), key.replace(/^test/, '')].find(catalogue.has) ?? key;
  const problems = catalogue.having(own, 'functions', 'hints', 'titles', 'shared');
  const shared = catalogue.having(own, 'shared');
  const isCommon =
    !catalogue.has(own) ||
    ((wordsOf(name).length === 1 || isNumberedWord(wordsOf(name))) &&
      catalogue.having(own, 'titles').length > 0 &&
      catalogue.having(own, 'hints').length === 0);
  return { problems, sure: isCommon ? [] : problems.filter((problem) => !shared.includes(problem)) };
}

/** What the functions that some code defines point to. They are enough only for what they all allow. */
export function definitionEvidence(catalogue: Catalogue, code: Code): Evidence[] {
  const all = code.nodes.flatMap(({ header }) => {
    if (!header?.functionName) return [];
    const { functionName, locals } = header;
    const evidence = functionEvidence(catalogue, functionName, locals);
    // A judge's name of one word, such as `change`, needs one of the judge's labels beside it.
    const isCommon = ({ conventions }: Problem): boolean =>
      conventions.some(
        ({ call }) =>
          call?.name === functionName &&
          wordsOf(functionName).length === 1 &&
          !call.args.some(({ label }) => locals.includes(label)),
      );
    return { ...evidence, sure: evidence.sure.filter((problem) => !isCommon(problem)) };
  });
  return agreed(all.filter(({ problems }) => problems.length > 0));
}

function agreed(all: Evidence[]): Evidence[] {
  const sure = all.filter((each) => each.sure.length > 0);
  const common =
    sure[0]?.sure.filter((problem) => sure.every(({ problems }) => problems.includes(problem))) ?? [];
  return common.length > 0
    ? [sureOf(common), ...all.map(({ problems }) => suggesting(problems))]
    : [suggesting(all.flatMap(({ problems }) => problems))];
}

/** What a variable's name points to. */
export function nameEvidence(catalogue: Catalogue, name: string): Evidence {
  const words = wordsOf(name).filter((word) => !/^\d/.test(word));
  const { key = '', start = 0, end = 0 } = phrasesIn(words, catalogue.has).at(-1) ?? {};
  const sure = catalogue.having(key, 'hints');
  const labelled = catalogue.all.filter(({ problem }) =>
    problem.conventions.some(({ call }) => call?.args.some(({ label }) => keyOf(label) === key)),
  );
  const problems = [
    ...sure,
    ...catalogue.having(key, 'titles', 'shared', 'functions'),
    ...labelled.map(({ problem }) => problem),
  ];
  return { problems, sure: end - start > 1 ? catalogue.having(key, 'hints', 'titles', 'functions') : sure };
}

/** The names in the comments and prose around a span. A title is enough if all agree, and a hint only close above. */
export function proseEvidence(catalogue: Catalogue, source: Source, start: number, end: number): Evidence[] {
  const { text } = source;
  const mentionsIn = (part: string, isClose: boolean): Evidence[] =>
    proseLines(source, part).flatMap(({ text: line, level }) => {
      // The name of another value is that value's.
      const words = wordsOf(line.replace(/[\p{L}\w]+\s*=\s*[[{(].*/u, ''));
      const numbered = [...line.matchAll(NUMBERED)]
        .map(([label]) => (judgesIn(label).length > 0 ? catalogue.read(label, []) : []))
        .flat()
        .filter(({ says }) => says === 'title');
      const named = phrasesIn(words, catalogue.has).map((phrase) => {
        const { key } = phrase;
        const problems = catalogue.having(key, 'titles', 'hints', 'functions', 'shared');
        const isTitle = isLong(words, phrase) && !/^(?:[2-9]|v)$/.test(words[phrase.end] ?? '');
        const shared = catalogue.having(key, 'shared');
        const titled = isTitle ? catalogue.having(key, 'titles', 'functions') : [];
        const hinted = isClose ? catalogue.having(key, 'hints').filter(({ shape }) => shape !== key) : [];
        // A heading with more words than the title is another title.
        return {
          problems,
          sure: level > 0 ? [] : [...titled, ...hinted].filter((problem) => !shared.includes(problem)),
        };
      });
      return [...numbered.map(({ problems }) => sureOf(problems)), ...named];
    });
  // Markdown's other sections are about other things.
  const sections = (part: string): string[] =>
    source.languageId === 'markdown' ? part.split(/^(?=##? (?!example|예제|입출력))/im) : [part];
  const before = sections(text.slice(Math.max(0, start - PROSE_REACH), start)).at(-1)!;
  const close = before
    .split('\n')
    .slice(-4)
    .join('\n')
    .replace(/^[^]*[\]}]{2}/, '');
  const remark = /^[^\n]*?((?:#|\/\/).*)/.exec(text.slice(end, end + LONGEST_CAPTION))?.[1] ?? '';
  const far = `${before}\n${sections(text.slice(end, end + PROSE_REACH))[0]}`;
  return [...agreed(mentionsIn(`${close}\n${remark}`, true)), ...agreed(mentionsIn(far, false))];
}
