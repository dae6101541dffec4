import type * as vscode from 'vscode';
import { siteIn, type Site } from '../../input/site';
import type { Problem } from '../../recurrence/problem';
import type { Work } from '../../work';
import type { Sites } from '../sites';
import { History } from './history';
import { readingOf, type InputChange, type Location, type Origin, type Reading } from './origin';

/** A text of its own, such as the clipboard's. */
export class TextOrigin implements Origin {
  readonly document = undefined;
  readonly onDidChange: vscode.Event<void>;
  private readonly text: History<string>;
  private site: Site | undefined;

  constructor(
    private readonly sites: Sites,
    readonly name: string,
    text: string,
  ) {
    this.text = new History(text);
    this.onDidChange = this.text.onDidChange;
  }

  *locate(): Work<Location> {
    const text = this.text.value;
    if (this.site?.source.text !== text) this.site = yield* siteIn({ text, languageId: '', path: '' });
    return { site: this.site, isSuccessor: false };
  }

  *read(problem: Problem, { site }: Location): Work<Reading> {
    return readingOf(yield* this.sites.read(problem, site!));
  }

  async write({ edit }: InputChange): Promise<boolean> {
    const text = this.text.value;
    this.text.set(text.slice(0, edit!.start) + edit!.text + text.slice(edit!.end));
    return true;
  }

  async step(direction: 'undo' | 'redo'): Promise<void> {
    this.text.step(direction);
  }

  save(): undefined {}

  dispose(): void {
    this.text.dispose();
  }
}
