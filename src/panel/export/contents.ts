// What a figure shows of a picture, once the user's options are applied.
import { t } from '@vscode/l10n';
import { Look, type BoardData, type Patch, type Picture } from '../../protocol';
import { boardsOf, overlayOf, type Overlay } from '../draw/drawing';
import { eventOf } from '../tools/fill';

export interface Options {
  input: boolean;
  path: boolean;
  answer: boolean;
  /** The selected cell's arithmetic, as a caption. */
  arithmetic: boolean;
  light: boolean;
  fromOne: boolean;
}

/** One board of a figure. */
export interface Plate {
  board: BoardData;
  /** The whole board, in more detail than its overview. */
  detail: Patch | null;
  overlay: Overlay;
}

export interface Contents {
  title: string;
  sentence: string | null;
  /** Rows of boards, from the top. */
  plates: Plate[][];
  captions: string[];
}

/** `details` may have a patch for any of the picture's boards. */
export function contentsOf(title: string, picture: Picture, details: Patch[], options: Options): Contents {
  const isInput = ({ name }: BoardData): boolean => name !== 'table' && name !== 'mine';
  const all = boardsOf(picture);
  const boards = options.input || all.every(isInput) ? all : all.filter((board) => !isInput(board));
  const plates = boards.map((board) => {
    const detail = details.find(({ boardId }) => boardId === board.id) ?? null;
    const plate = {
      board: options.fromOne ? numberedFromOne(board) : board,
      detail,
      overlay: overlayOf(picture, board),
    };
    return options.path ? plate : withoutPath(plate);
  });
  const isAbove = ({ board }: Plate): boolean => isInput(board) && board.name !== 'input';
  return {
    title,
    sentence: options.answer ? (picture.comparison?.sentence ?? picture.summary!.sentence) : null,
    plates: [plates.filter(isAbove), plates.filter((plate) => !isAbove(plate))].filter(
      ({ length }) => length,
    ),
    captions: [stepOf(picture, options), options.arithmetic && arithmeticOf(picture, options)].filter(
      (line) => typeof line === 'string',
    ),
  };
}

/** Only a grid's rows and columns: an index such as a weight or a length means what it says. */
function numberedFromOne(board: BoardData): BoardData {
  return board.onGrid ? { ...board, axes: { ...board.axes, first: 1 } } : board;
}

function withoutPath({ board, detail, overlay }: Plate): Plate {
  const unmarked = (patch: Patch): Patch => ({
    ...patch,
    looks: patch.looks.map((look) => look & ~Look.marked),
  });
  return {
    board: { ...board, overview: unmarked(board.overview), has: { ...board.has, marked: null } },
    detail: detail && unmarked(detail),
    overlay: { ...overlay, polylines: [], block: null },
  };
}

function stepOf(picture: Picture, options: Options): string | undefined {
  const { view, walk, fill } = picture;
  if (walk) return `${walk.label}: ${walk.figure}`;
  if (!fill || view.tool !== 'fill' || view.focus || (options.arithmetic && fill.kind === 'fill'))
    return undefined;
  return eventOf({ ...fill, label: labelOf(picture, options) ?? fill.label });
}

function arithmeticOf(picture: Picture, options: Options): string | undefined {
  const { inspection, walk, view } = picture;
  const arithmetic = inspection?.entry?.parts.map(({ text }) => text).join('');
  return arithmetic && (!walk || view.focus) ? `${labelOf(picture, options)} = ${arithmetic}` : undefined;
}

/** An entry's own indices count from 0, so under axes that count from 1 it goes by its cell. */
function labelOf({ inspection, table }: Picture, { fromOne }: Options): string | undefined {
  const cell = fromOne && table?.onGrid && inspection?.cells[0];
  return cell ? t('row {0}, column {1}', cell[0] + 1, cell[1] + 1) : inspection?.entry?.label;
}
