import {
  headerHeight,
  showsWholeNumbers,
  fittedCell,
  headerWidth,
  showsNumbers,
  type Shape,
  type Size,
} from '../draw/frame';

export interface Arrangement {
  stacked: boolean;
  /** The first board stands above the others, which `stacked` is about. */
  hasStrip?: boolean;
  /** The room for each board's cells and their numbers. */
  rooms: Size[];
}

export const GAP = 16;
const LEAST_HEIGHT = 96;
const LEAST_WIDTH = 130;
const LIST_CELL = 34;
const MOST_LIST_ROWS = 4;
const ROOMY_CELL = 48;
/** The first board's share of the space: half, or less where only that lets the table show its numbers. */
const SHARES = [0.5, 0.4, 0.33, 0.26];

/**
 * Places one or two boards side by side or one above the other, whichever reads better.
 * `trims` has the height that each needs for its title and sliders.
 */
export function arrange(boards: Shape[], trims: number[], space: Size, evenly = false): Arrangement {
  const options = (boards.length < 2 ? [1] : evenly ? [0.5] : SHARES).flatMap((share) =>
    [false, true].map((stacked) => {
      const height = space.height - (stacked ? trims.reduce((sum, trim) => sum + trim) : Math.max(...trims));
      const rooms = boards.map((_, index) => {
        const part = index ? 1 - share : share;
        return {
          width: Math.floor(stacked ? space.width : (space.width - GAP * (boards.length - 1)) * part),
          height: Math.floor(Math.max(LEAST_HEIGHT, stacked ? height * part : height)),
        };
      });
      if (!stacked && !evenly && boards.length > 1 && boards[0].cols < boards[1].cols) {
        // A narrow input leaves the table what it has no use for.
        const used = Math.max(
          LEAST_WIDTH,
          Math.ceil(sizeOf(boards[0], fittedCell(boards[0], rooms[0])).width),
        );
        const spare = Math.max(0, rooms[0].width - used);
        [rooms[0].width, rooms[1].width] = [rooms[0].width - spare, rooms[1].width + spare];
      }
      const cells = boards.map((board, index) => fittedCell(board, rooms[index]));
      const legible = boards.map((board, index) => showsNumbers(board, cells[index]));
      const side = Math.min(...cells.map(({ width, height }) => Math.sqrt(width * height)));
      const roomy = share >= 0.5 && showsWholeNumbers(boards.at(-1)!, cells.at(-1)!);
      const score =
        1e6 * Number(legible.at(-1)) +
        1e5 * Number(legible[0]) +
        1e4 * Number(roomy) +
        side * (stacked ? 1 : 1.25);
      return { stacked, rooms, score };
    }),
  );
  return options.reduce((best, option) => (option.score > best.score ? option : best));
}

/**
 * Places lists and strings, the first of the boards, in cells of a size to read: in a strip above the others, or
 * beside the table if that leaves it larger cells.
 */
export function arrangeWithLists(
  [lists, ...rest]: Shape[],
  [trim, ...trims]: number[],
  space: Size,
  evenly: boolean,
): Arrangement {
  const rows = Math.min(lists.rows, MOST_LIST_ROWS);
  const room = { width: space.width, height: headerHeight(lists) + rows * LIST_CELL };
  const below = arrange(rest, trims, { ...space, height: space.height - room.height - trim }, evenly);
  const strip = { ...below, hasStrip: true, rooms: [room, ...below.rooms] };

  const own = {
    ...room,
    width: Math.max(LEAST_WIDTH, Math.ceil(sizeOf(lists, fittedCell(lists, room)).width)),
  };
  if (rest.length > 1 || own.width > space.width / 2) return strip;
  const beside = arrange(rest, trims, { ...space, width: space.width - own.width - GAP });
  const sideIn = ({ rooms }: Arrangement): number =>
    Math.min(...Object.values(fittedCell(rest[0], rooms[0])));
  return sideIn(below) < ROOMY_CELL && sideIn(beside) > 1.15 * sideIn(below)
    ? { stacked: false, rooms: [own, ...beside.rooms] }
    : strip;
}

/** The size of the whole board with cells of this size. */
export function sizeOf(board: Shape, cell: Size): Size {
  return {
    width: headerWidth(board) + board.cols * cell.width,
    height: headerHeight(board) + board.rows * cell.height,
  };
}
