import { siteIn, type Site } from '../../input/site';
import type { Problem } from '../../recurrence/problem';
import type { Work } from '../../work';
import type { Sites } from '../sites';
import { HeldOrigin } from './held-origin';
import { readingOf, type InputChange, type Location, type Origin, type Reading } from './origin';

/** A text of its own, such as the clipboard's. */
export class TextOrigin extends HeldOrigin<string> implements Origin {
  private site: Site | undefined;

  constructor(
    private readonly sites: Sites,
    name: string,
    text: string,
  ) {
    super(name, text);
  }

  *locate(): Work<Location> {
    const text = this.value;
    if (this.site?.source.text !== text) this.site = yield* siteIn({ text, languageId: '', path: '' });
    return { site: this.site, isSuccessor: false };
  }

  *read(problem: Problem, { site }: Location): Work<Reading> {
    return readingOf(yield* this.sites.read(problem, site!));
  }

  async write({ edit }: InputChange): Promise<boolean> {
    const text = this.value;
    this.set(text.slice(0, edit!.start) + edit!.text + text.slice(edit!.end));
    return true;
  }
}
