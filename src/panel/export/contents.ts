// What a figure shows of a picture, once the user's options are applied.
import { t } from '@vscode/l10n';
import { isUnfinished, Look, type BoardData, type Patch, type Picture } from '../../protocol';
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

/** A sentence over rows of boards. */
export interface Section {
  sentence: string | null;
  plates: Plate[][];
}

export interface Contents {
  title: string;
  sections: Section[];
  /** Words, and then arithmetic, under the legend. */
  notes: string[];
  captions: string[];
}

/** `details` may have a patch for any of the picture's boards. A wrong idea stands above the right one. */
export function contentsOf(
  title: string,
  picture: Picture & { idea?: Picture | null },
  details: Patch[],
  options: Options,
): Contents {
  const { idea, fill, comparison, summary, table, chosen } = picture;
  const hasAnswer = options.answer && !isUnfinished(picture);
  const sentence = hasAnswer ? (comparison?.sentence ?? summary!.sentence) : null;
  const said = (label: string, words: string | null): string =>
    options.answer && words ? `${label} · ${words}` : label;
  const plates = platesOf(picture, details, options);
  const present = (lines: (string | null | undefined | false)[]): string[] =>
    lines.filter((line) => typeof line === 'string');
  return {
    title,
    sections: idea
      ? [
          {
            sentence: said(t('The idea'), idea.summary!.sentence),
            plates: platesOf({ ...idea, inspection: null }, [], options),
          },
          { sentence: said(t('The right way'), sentence), plates },
        ]
      : [{ sentence: fill ? null : sentence, plates }],
    // A fill's answer comes last, and below, so that the boards stay in their place.
    notes: present([table?.caption, !!fill && !idea && sentence, hasAnswer && options.path && chosen]),
    captions: present([stepOf(picture, options), options.arithmetic && arithmeticOf(picture, options)]),
  };
}

function platesOf(picture: Picture, details: Patch[], options: Options): Plate[][] {
  const all = boardsOf(picture);
  const boards =
    options.input || !picture.table ? all : all.filter(({ name }) => name === 'table' || name === 'mine');
  const plates = boards.map((board) => {
    const detail = details.find(({ boardId }) => boardId === board.id) ?? null;
    const plate = {
      board: options.fromOne ? numberedFromOne(board) : board,
      detail,
      overlay: overlayOf(picture, board),
    };
    return options.path ? plate : withoutPath(plate);
  });
  return [true, false]
    .map((isLists) => plates.filter(({ board }) => (board.name === 'lists') === isLists))
    .filter(({ length }) => length);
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
    overlay: { ...overlay, polylines: [], keyed: [], block: null },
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
  if (!arithmetic || (walk && !view.focus)) return undefined;
  const { reason } = inspection!.entry!;
  return `${labelOf(picture, options)} = ${arithmetic}${reason ? ` · ${reason}` : ''}`;
}

/** An entry's own indices count from 0, so under axes that count from 1 it goes by its cell. */
function labelOf({ inspection, table }: Picture, { fromOne }: Options): string | undefined {
  const cell = fromOne && table?.onGrid && inspection?.cells[0];
  return cell ? t('row {0}, column {1}', cell[0] + 1, cell[1] + 1) : inspection?.entry?.label;
}
