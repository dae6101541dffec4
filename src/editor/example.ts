import type { Span } from '../basics';
import { siteIn, type Site } from '../input/site';
import type { Work } from '../work';

/** The value of a .dp file's `example:` line. The rest of the file need not be valid. */
export function exampleIn(text: string): Span | undefined {
  const match = /^[ \t]*example[ \t]*:[ \t]*(\S.*)/m.exec(text);
  if (!match) return undefined;
  const end = match.index + match[0].length;
  return { start: end - match[1].length, end };
}

/** The example alone, at its own offsets. The recurrence around it is no code that could change it. */
export function* exampleSite(text: string, { start, end }: Span): Work<Site> {
  return yield* siteIn({ text: text.slice(start, end).padStart(end), languageId: '', path: '' });
}
