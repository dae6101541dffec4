import {
  HEADER_HEIGHT,
  showsWholeNumbers,
  fittedCell,
  headerWidth,
  showsNumbers,
  type Shape,
  type Size,
} from '../draw/frame';

export interface Arrangement {
  stacked: boolean;
  /** The room for each sheet's cells and their numbers. */
  rooms: Size[];
}

export const GAP = 16;
const LEAST_HEIGHT = 96;
/** The first sheet's share of the space: half, or less where only that lets the table show its numbers. */
const SHARES = [0.5, 0.4, 0.33, 0.26];

/**
 * Places one or two sheets side by side or one above the other, whichever reads better.
 * `trims` has the height that each needs for its title and sliders.
 */
export function arrange(sheets: Shape[], trims: number[], space: Size, evenly = false): Arrangement {
  const options = (sheets.length < 2 ? [1] : evenly ? [0.5] : SHARES).flatMap((share) =>
    [false, true].map((stacked) => {
      const height = space.height - (stacked ? trims.reduce((sum, trim) => sum + trim) : Math.max(...trims));
      const rooms = sheets.map((_, index) => {
        const part = index ? 1 - share : share;
        return {
          width: Math.floor(stacked ? space.width : (space.width - GAP * (sheets.length - 1)) * part),
          height: Math.floor(Math.max(LEAST_HEIGHT, stacked ? height * part : height)),
        };
      });
      const cells = sheets.map((sheet, index) => fittedCell(sheet, rooms[index]));
      const legible = sheets.map((sheet, index) => showsNumbers(sheet, cells[index]));
      const side = Math.min(...cells.map(({ width, height }) => Math.sqrt(width * height)));
      const roomy = share >= 0.5 && showsWholeNumbers(sheets.at(-1)!, cells.at(-1)!);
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

/** The size of the whole sheet with cells of this size. */
export function sizeOf(sheet: Shape, cell: Size): Size {
  return {
    width: headerWidth(sheet) + sheet.cols * cell.width,
    height: HEADER_HEIGHT + sheet.rows * cell.height,
  };
}
