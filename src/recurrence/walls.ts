/** How a problem with a numeric `wall` reads a map: true for a wall, false for open ground, which is 0. */
export const WALL_SYMBOLS: ReadonlyMap<string, boolean> = new Map([
  ['#', true],
  ['*', true],
  ['X', true],
  ['x', true],
  ['.', false],
]);
