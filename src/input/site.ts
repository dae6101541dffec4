// The places in a text that may hold a problem's inputs.
import type { Span } from '../basics';
import { orRefusal, Refusal } from '../refusal';
import type { Work } from '../work';
import { findGrid, readWhole } from './find';
import type { FoundGrid } from './grid';
import { isProse } from './language';
import { ANSWER } from './lines/input-lines';
import { touches } from './reader-input';
import { BrokenGrid } from './refusals';
import { literalOf } from './sequence/expression';
import { ancestorsOf, Code, unlabelled } from './syntax/code';
import type { Node } from './syntax/tree';
import { isInspection } from './syntax/vocabulary';
import { emptyListAt, Value, valueAt, valuesIn } from './value';
import { gridsIn } from './whole';

/** A document, or the clipboard's text. */
export interface Source {
  text: string;
  languageId: string;
  /** The file's path, or '' where it has none. */
  path: string;
}

/** A place in a text that may hold a problem's inputs: a grid, list, string, number or a judge's input. */
export interface Site {
  source: Source;
  span: Span;
  /** What the place holds if it is read as a grid. */
  grid: FoundGrid | undefined;
  /** Why a grid there cannot be read. The text may still be good as the input of another kind of problem. */
  fault: Refusal | undefined;
  /** The variable that holds it. */
  readonly name: string | undefined;
  /** The value under the cursor. A selection or a whole text has all that stand near its start, the likeliest first. */
  values: Value[];
  /** The selection, or the whole text. Absent at a cursor. */
  bounds?: Span;
  isSelected?: boolean;
}

const MOST_SITES = 100;

function siteOf(source: Source, span: Span, values: Value[], outcome?: FoundGrid | Refusal): Site {
  const [grid, fault] = outcome instanceof Refusal ? [undefined, outcome] : [outcome, undefined];
  return {
    source,
    span,
    grid,
    fault,
    values,
    get name() {
      return grid?.name ?? values[0]?.context.names[0];
    },
  };
}

function gridSite(source: Source, outcome: FoundGrid | Refusal, near: Span): Site {
  const { start, end } =
    outcome instanceof BrokenGrid
      ? outcome.whole
      : outcome instanceof Refusal
        ? (outcome.place.span ?? near)
        : outcome.span;
  const span = {
    start: Math.min(start, Math.max(0, source.text.length - 1)),
    end: Math.min(source.text.length, Math.max(end, start + 1)),
  };
  return siteOf(source, span, span.end > span.start ? [new Value(source, 'grid', span)] : [], outcome);
}

/** The innermost node around a cursor that passes a test. */
function nodeAt(code: Code, offset: number, test: (node: Node) => boolean): Node | undefined {
  return code.nodes.findLast((node) => touches(node, offset) && test(node));
}

/** The site under a cursor. Never throws a Refusal. */
export function* siteAt(source: Source, offset: number): Work<Site | undefined> {
  if (!(offset >= 0 && offset <= source.text.length)) return undefined;
  const outcome = yield* orRefusal(findGrid(source.text, offset, source.languageId));
  if (outcome) return gridSite(source, outcome, { start: offset, end: offset });
  const value = emptyListAt(source, offset) ?? (yield* valueAt(source, offset));
  return value && siteOf(source, value.span, [value]);
}

/** The site of a selection, or of a whole text. Never throws a Refusal. */
export function* siteIn(source: Source, selection?: Span): Work<Site> {
  const bounds = selection ?? { start: 0, end: source.text.length };
  const outcome = yield* orRefusal(readWhole(source.text, selection, source.languageId));
  const own = gridSite(source, outcome, bounds);
  const isGrid =
    outcome instanceof Refusal
      ? outcome instanceof BrokenGrid
      : outcome.grid.rows > 1 ||
        /^[[{(]\s*[[{(]/.test(source.text.slice(own.span.start, own.span.start + 20));
  const others = isGrid ? [] : yield* valuesIn(source, bounds);
  const values = isGrid || (own.grid && others.length === 0) ? own.values : others;
  const site = siteOf(source, own.grid || isGrid ? own.span : (values[0]?.span ?? bounds), values, outcome);
  return Object.assign(site, { bounds, isSelected: selection !== undefined });
}

/** The arguments of a call, and those of the calls among them. */
function argumentsIn(call: Node): Node[] {
  return call.parts[1].parts
    .map(unlabelled)
    .flatMap((arg) => (arg.kind === 'call' ? [arg, ...argumentsIn(arg)] : [arg]));
}

/** The sites of the literals that a name at the cursor stands for, or else that the call around it is given. */
export function* sitesByName(source: Source, offset: number): Work<Site[]> {
  const code = Code.around(source, { start: offset, end: offset });
  const own = nodeAt(code, offset, () => true);
  for (const node of own ? [own, ...ancestorsOf(own)] : []) {
    if (node.header) break;
    const isTarget = node.kind === 'assign' && touches(node.parts[0], offset);
    const expressions =
      node.kind === 'call'
        ? argumentsIn(node)
        : isTarget
          ? [node.parts[1]]
          : node.kind === 'name'
            ? [node]
            : [];
    const sites: Site[] = [];
    for (const expression of expressions) {
      const { literal } = literalOf(code, expression) ?? {};
      const isContainer =
        literal &&
        literal.kind !== 'number' &&
        !(literal.kind === 'string' && node.kind === 'call' && isInspection(node));
      const site =
        isContainer || (literal && node.kind !== 'call')
          ? yield* siteAt(source, literal.start + Number(literal.kind === 'string'))
          : undefined;
      if (site) sites.push(site);
    }
    const site = sites.find(({ grid, fault }) => grid ?? fault) ?? sites[0];
    if (site) return [site];
    // A literal too long for the window has no partner for its bracket.
    const next = node === own ? code.tokens.slice(code.tokens.indexOf(node.token) + 1).slice(0, 30) : [];
    const equals = next.findIndex(({ text, line }) => /^:?=$/.test(text) && line === node.token.line);
    for (const { start, text } of equals < 0 ? [] : next.slice(equals)) {
      const long =
        '[{('.includes(text) && !code.nodes.some((each) => each.start === start)
          ? yield* siteAt(source, start)
          : undefined;
      if (long) return [long];
    }
  }
  return [];
}

/** Whether a list, string or number is given to a name or to a function, as inputs are, and is no answer. */
function mayBeInput({ kind, context: { names, uses } }: Value): boolean {
  if (names.some((name) => ANSWER.test(name))) return false;
  return uses.some(({ call }) => !isInspection(call)) || (kind !== 'int' && names.length > 0);
}

/** One site for each set of inputs in a text, or in a part of it. If there are grids, they are all. */
export function* allSites(
  source: Source,
  within: Span = { start: 0, end: source.text.length },
): Work<Site[]> {
  const sites: Site[] = [];
  for (const outcome of yield* gridsIn(source, within, MOST_SITES))
    sites.push(gridSite(source, outcome, within));
  const likely = sites.filter(({ grid, fault }) => grid?.likely ?? fault instanceof BrokenGrid);
  if (sites.length > 0) return likely.length > 0 ? likely : sites;

  const values = yield* valuesIn(source, within);
  const inputs = values.filter(mayBeInput);
  const containers = inputs.filter(({ kind }) => kind !== 'int');
  // A set of inputs ends at a blank line or a call, or where one of its names comes again.
  let [names, last] = [[] as string[], undefined as Value | undefined];
  for (const value of containers.length > 0 ? containers : inputs) {
    const {
      names: [name = ''],
      uses: [use],
    } = value.context;
    const gap = last && source.text.slice(last.span.end, value.span.start);
    const isSameCall = use && use.call.start === last?.context.uses[0]?.call.start;
    const isSameSet =
      isSameCall ||
      (gap !== undefined && name !== '' && !names.includes(name) && !/\n\s*\n|\)[^]*\n/.test(gap));
    if (!isSameSet) sites.push(siteOf(source, value.span, [value]));
    [names, last] = [isSameSet ? [...names, name] : [name], value];
  }
  const whole =
    sites.length === 0 && isProse(source) && values.length > 0
      ? yield* siteIn(source, within.end - within.start < source.text.length ? within : undefined)
      : undefined;
  return whole ? [whole] : sites;
}

/** What a command at a cursor means: the site there, or that of the name or call there, or else all in the text. */
export function* sitesFor(source: Source, offset: number): Work<Site[]> {
  const site = yield* siteAt(source, offset);
  const [value] = site?.values ?? [];
  if (
    site &&
    (value?.kind === 'grid' ||
      value?.kind === 'word' ||
      (value?.kind === 'list' && value.span.end - value.span.start > 2))
  )
    return [site];
  const named = yield* sitesByName(source, offset);
  if (named.length > 0 && named[0].values[0].kind !== 'int') return named;
  if (site && value && mayBeInput(value)) return [site];
  const all = yield* allSites(source);
  const own = site ?? named[0];
  return own && !all.some(({ grid, fault }) => grid ?? fault) ? [own] : all;
}

const HOVER_NAME = /grid|board|maze|dungeon|격자|미로|지도/i;
const OTHER_GRID =
  /keyboard|clipboard|dashboard|onboard|leaderboard|gridtemplate|grid_?(?:size|area|line|spec|point|search)|meshgrid|param_?grid/i;
const DATA_FILE = /\.(?:[ct]sv|jsonc?|jsonl|ya?ml|toml|log|dat|xml|html?|map|lock)$/i;
const LONGEST_DECLARATION = 80;

/** Whether the text is nothing but the grid, perhaps given to a variable, in a file that is not one of data. */
function standsAlone({ source: { text, path }, span }: Site): boolean {
  if (
    span.start > LONGEST_DECLARATION ||
    text.length - span.end > LONGEST_DECLARATION ||
    DATA_FILE.test(path)
  )
    return false;
  const [before, after] = [text.slice(0, span.start).trim(), text.slice(span.end)];
  const hasLabels = /^[^[({\n]*\p{L}{3}/u.test(text.slice(span.start, span.start + LONGEST_DECLARATION));
  return !/[\n({]|export|module/.test(before) && /^[\s;]*$/.test(after) && !hasLabels;
}

/** Whether a grid of no known problem deserves an unasked hover. */
export function invitesHover(site: Site): boolean {
  if (!site.grid) return false;
  const { name = '' } = site;
  return (HOVER_NAME.test(name) && !OTHER_GRID.test(name)) || (site.grid.likely && standsAlone(site));
}
