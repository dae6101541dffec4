// What a route picks on its way, as the problem's `chooses` lines say: letters, items, coins or edits.

import { MAX_INDICES, NEXT_SLOT, type ChoiceRule } from '../../recurrence/problem';
import type { Work } from '../../work';
import { cellLister, runnerOf, searcher, type InputCell } from '../conditions';
import type { Frame } from '../evaluate';
import { indicesOf, type Entry, type Route, type Solution } from '../solution';
import { showValue } from './explain';
import { linksOf } from './route';

export interface Chosen {
  entry: Entry;
  text: string;
  /** The text is one character of a string, so that several spell a word. */
  isLetter: boolean;
  /** The cells that its text and its test name, to be marked on the input. */
  cells: InputCell[];
}

type Chooser = (entry: Entry, next: Entry | undefined) => Work<Chosen | undefined>;

const known = new WeakMap<Route, Chosen[]>();
const LONGEST_LIST = 160;

/** In the order of the input where each comes from one list or string, and else in the order of the route's steps. */
export function* chosenOn(solution: Solution, route: Route): Work<Chosen[]> {
  const { definitions } = solution.problem;
  if (known.has(route) || !definitions.some(({ chooses }) => chooses.length)) return known.get(route) ?? [];
  const choosers = definitions.map(({ chooses }) => chooses.map((rule) => chooser(rule, solution)));
  const links = linksOf(route);
  const chosen: Chosen[] = [];
  for (let at = 0; at < links.length; at++) {
    const { entry, next } = links.at(at);
    for (const choose of choosers[entry.table.id] ?? []) {
      const choice = yield* choose(entry, next);
      if (choice) chosen.push(choice);
    }
    if (at % 64 === 63) yield;
  }
  const input = chosen[0]?.cells[0]?.input;
  if (
    !route.parts &&
    input !== solution.problem.grid &&
    chosen.every(({ cells }) => cells[0] && cells[0].input === input)
  )
    chosen.sort((a, b) => a.cells[0].at[1] - b.cells[0].at[1]);
  known.set(route, chosen);
  return chosen;
}

/** As in `ace` or `1, 5, 5`, cut short with "…" where there are many. */
export function listChosen(chosen: Chosen[]): string {
  const separator = chosen.every(({ isLetter }) => isLetter) ? '' : ', ';
  const texts: string[] = [];
  for (let length = 0; texts.length < chosen.length && length < LONGEST_LIST;) {
    texts.push(chosen[texts.length].text);
    length += texts.at(-1)!.length + separator.length;
  }
  return [...texts, ...(chosen.length > texts.length ? ['…'] : [])].join(separator);
}

function chooser({ text, values, ranges, test }: ChoiceRule, solution: Solution): Chooser {
  const search = searcher(ranges, test, true, solution);
  const runs = values.map(({ expr }) => runnerOf(expr, solution));
  const listCells = cellLister([...values.map(({ expr }) => expr), test], solution);
  const isLetter = text === '{0}' && values[0].isCharacter;
  return function* (entry, next) {
    const frame: Frame = indicesOf(entry);
    const following = next?.table === entry.table ? indicesOf(next) : [];
    for (let axis = 0; axis < MAX_INDICES; axis++) frame[NEXT_SLOT + axis] = following[axis] ?? null;
    if (!(yield* search(frame))) return undefined;
    const texts = runs.map((run, at) => {
      const value = run(frame);
      return values[at].isCharacter && value !== null
        ? String.fromCodePoint(Number(value))
        : showValue(value);
    });
    return {
      entry,
      isLetter,
      text: text.replace(/\{(\d+)\}/g, (_, at) => texts[at]),
      cells: listCells(frame),
    };
  };
}
