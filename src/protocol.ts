// Every message between the editor and the panel. The editor holds the solution and says what to show;
// the panel draws that and asks for another view. Messages are JSON, so null stands for "absent" and
// values travel as text.
import type { Position } from './basics';
import type { CheckAction, CheckReport } from './check-report';

/** What the panel may ask of the editor. */
export interface Host {
  /** The page has loaded and wants the whole scene. */
  ready(): void;
  /** Resolves once the scene for the changed view has been sent. */
  change(view: Partial<View>): Promise<void>;
  patch(board: BoardName, area: Area): Promise<Patch | null>;
  /** Like `patch`, but later boards of that board arrive with the same area, until it is null. */
  watch(board: BoardName, purpose: Purpose, area: Area | null): Promise<Patch | null>;
  /** Explains a cell without selecting it. */
  inspect(spot: Spot): Promise<Inspection | null>;
  chooseProblem(): void;
  setParam(name: string, value: number): void;
  /** Replaces a whole list, typed as `1, 2, 5`, or a whole string. */
  setInput(name: string, text: string): Promise<void>;
  /** `input` names a list or a string, whose row is 0. Without it the cell is the grid's. */
  editCell(cell: Position, text: string, input?: string): Promise<void>;
  toggleWall(cell: Position): Promise<void>;
  revealCell(cell: Position, input?: string): void;
  /** In the input's document. */
  undo(): Promise<void>;
  redo(): Promise<void>;
  /** Selects the cause of the stale status. */
  showWhere(): void;
  copyText(text: string): Promise<void>;
  /** The picture for a changed view, which is not shown: a frame of an animation. Null if it is out of date. */
  pictureAt(view: Partial<View>): Promise<Picture | null>;
  /** Null stops comparing. */
  chooseLayout(layout: number | null): Promise<void>;
  copyTable(format: TableFormat): Promise<void>;
  savePicture(format: PictureFormat, bytes: Uint8Array): Promise<void>;
  check(action: CheckAction): Promise<void>;
  cancel(): void;
  retry(): void;
}

/** What the editor may ask of the panel. */
export interface Page {
  /** Takes the parts that changed, and resolves once they are drawn. */
  show(changes: Partial<Scene>): Promise<void>;
}

export type TableFormat = 'markdown' | 'csv' | 'literal';
export type PictureFormat = 'svg' | 'png' | 'gif';

/** `mine` is the user's own table, in a comparison. */
export type BoardName = 'input' | 'mine' | 'table';
export type Tool = 'walk' | 'fill' | 'practise' | 'edit';
export type Order = 'bottom-up' | 'top-down';

export interface Spot {
  board: BoardName;
  at: Position;
}

/** A cell of the grid, or an element of a list or a string, whose row is 0. */
export interface InputCell {
  input: string;
  at: Position;
}

export interface EntryId {
  table: number;
  offset: number;
}

/** How the user has chosen to look at the solution. */
export interface View {
  /** A place in `Summary.tables`. Null is the problem's main table. */
  table: number | null;
  /** The indices that are neither row nor column. Null shows each grid cell's best entry. */
  slice: number[] | null;
  /** The same for a user's table that could not be lined up. */
  ownSlice: number[];
  focus: Spot | InputCell | EntryId | null;
  /** Whether to zoom in on the focus until it can be read. */
  closeUp: boolean;
  tool: Tool | null;
  /** How far the walk, the fill or the practice has got. */
  step: number;
  order: Order;
  /** Which of the equally good routes, from 0. */
  route: number;
  shadeRoutes: boolean;
  exact: boolean;
  exporting: boolean;
  practice: Practice;
}

export interface Practice {
  /** How many entries have been answered or shown, and how many of them were right at the first try. */
  asked: number;
  right: number;
  /** The present question has had a wrong answer. */
  missed: boolean;
  /** A change to the input or the problem put an end to the last practice. */
  restarted: boolean;
}

export interface Scene extends Picture {
  heading: Heading | null;
  status: Status;
  check: CheckReport | null;
  /** The wrong idea that was checked, on the same input. */
  idea: Picture | null;
  /** The session, for the panel to keep. */
  saved: unknown;
}

/** What the panel hands back after a window reload. */
export interface Saved<Session = unknown> {
  session: Session;
  view: View;
}

/** All that comes from a solution. */
export interface Picture extends Record<BoardName, BoardData | null> {
  view: View;
  summary: Summary | null;
  polylines: Partial<Record<BoardName, Polyline[]>>;
  block: { from: Position; to: Position } | null;
  inspection: Inspection | null;
  walk: WalkStep | null;
  fill: FillStep | null;
  comparison: Verdict | null;
}

export interface Heading {
  title: string;
  judges: string | null;
  about: string | null;
  source: string;
  params: { name: string; value: number }[];
}

export type Status =
  | { kind: 'current' }
  /** `sameSolution` is work on another view, during which the picture stays true. */
  | { kind: 'working'; share?: number; sameSolution?: boolean }
  | { kind: 'stale'; message: string; hasPlace?: boolean };

export interface Summary {
  sentence: string;
  answer: string;
  /** The count with no modulus. `text` is null until the view asks for it. */
  exact: { text: string | null } | null;
  notes: string[];
  tables: { name: string; formula: string }[];
  canWalk: boolean;
  hasWalls: boolean;
}

/** A rectangle of cells to draw: the input, or two indices of a table. */
export interface BoardData {
  /** Differs between any two boards. */
  id: number;
  name: BoardName;
  title: string;
  means: string | null;
  rows: number;
  cols: number;
  /** The names of the row and column indices, and the number that the first of each goes by. */
  axes: { row: string; col: string; first: number };
  /** Whether its rows and columns are those of the grid. */
  onGrid: boolean;
  sliders: { name: string; size: number }[];
  /** Whether the sliders can give way to each grid cell's best entry. */
  canProject: boolean;
  heat: { low: string; high: string; logarithmic: boolean } | null;
  /** The length of the longest text. */
  longest: number;
  /** What the legend must explain. */
  has: {
    blocked: boolean;
    none: boolean;
    marked: 'routes' | 'counted' | null;
    wrong: boolean;
    unfilled: boolean;
  };
  overview: Patch;
  watched: Partial<Record<Purpose, Patch>>;
}

/** `drawn` is the part that is on screen, and `spoken` the part that a screen reader is given. */
export type Purpose = 'drawn' | 'spoken';

/** `rows` by `cols` samples, taken every `rowStep` rows and `colStep` columns from `row` and `col`. */
export interface Area {
  row: number;
  col: number;
  rows: number;
  cols: number;
  rowStep: number;
  colStep: number;
  withTexts: boolean;
}

export interface Patch extends Area {
  boardId: number;
  /** One byte a sample, row by row: see `Look`. */
  looks: Uint8Array;
  texts: string[] | null;
  /** The step of the playback that fills each sample, or -1 for never. */
  filledAt: Int32Array | null;
}

/** A look is a tone in its low bits, and flags. Tones below `heatTones` are heat, from low to high. */
export const Look = {
  heatTones: 59,
  /** The user's table has yet to fill this entry. */
  unfilled: 59,
  plain: 60,
  none: 61,
  blocked: 62,
  absent: 63,
  toneBits: 63,
  marked: 64,
  wrong: 128,
} as const;

/** One walker's way across a board. */
export interface Polyline {
  label: string | null;
  backward: boolean;
  /** Row, column, row, column and so on. */
  points: Int32Array;
  /** If it does not stop at every point, 1 where it does, as where a walker picks something up. */
  picks: Uint8Array | null;
}

export type Role = 'winner' | 'tie' | 'term' | 'loser';

export interface Inspection {
  /** The grid cells concerned, one a walker, and what the first of them holds. */
  cells: Position[];
  input: string | null;
  onRoute: boolean;
  /** Where to show it on each board, and arrows from what it read. */
  marks: Partial<Record<BoardName, { cells: Position[]; arrows: Arrow[] }>>;
  entry: Arithmetic | null;
  /** What the user's own table has here, in a comparison. */
  own: { sentence: string; wrong: boolean } | null;
}

export interface Arrow {
  from: Position;
  to: Position;
  role: Role;
}

export interface Arithmetic {
  label: string;
  value: string;
  means: string | null;
  formula: string;
  /** The recurrence with its numbers filled in, and its result. `read` indexes `reads`. */
  parts: { text: string; read?: number }[];
  conditions: string[];
  reads: { id: EntryId | null; label: string; value: string; role: Role }[];
}

export interface WalkStep {
  length: number;
  label: string;
  figure: string;
  hasNextRoute: boolean;
}

export interface FillStep {
  step: number;
  length: number;
  kind: 'fill' | 'call' | 'hit';
  label: string;
  hits: number;
  depth: number;
  /** The innermost calls, innermost first. */
  stack: string[];
  /** The calls that lie on the table's board, outermost first: row, column and so on. */
  stackPoints: Int32Array;
}

export interface Verdict {
  outcome: 'same' | 'wrong' | 'unrelated';
  /** Nothing is wrong so far, which earns no tick. */
  tentative: boolean;
  sentence: string;
  cause: string | null;
  layouts: string[];
  layout: number | null;
  firstWrong: EntryId | null;
}

export const FIRST_VIEW: View = {
  table: null,
  slice: null,
  ownSlice: [],
  focus: null,
  closeUp: false,
  tool: null,
  step: 0,
  order: 'bottom-up',
  route: 0,
  shadeRoutes: false,
  exact: false,
  exporting: false,
  practice: { asked: 0, right: 0, missed: false, restarted: false },
};

export const NO_PICTURE: Picture = {
  view: FIRST_VIEW,
  summary: null,
  input: null,
  mine: null,
  table: null,
  polylines: {},
  block: null,
  inspection: null,
  walk: null,
  fill: null,
  comparison: null,
};

/** Whether the user is still to fill in part of the table, so that nothing may give it away. */
export function isPractising({ view, fill }: Pick<Picture, 'view' | 'fill'>): boolean {
  return view.tool === 'practise' && (!fill || view.step < fill.length);
}
