/** The most cells that a grid may have. A triangle counts as the square that holds it. */
export const MAX_CELLS = 5_000_000;

/** The deepest nesting of brackets that is followed from a literal's first bracket. */
export const MAX_NESTING = 8;

/** The most characters of one cell's text that are looked at, with a run of digits counted as one. */
export const MAX_CELL_LENGTH = 2000;
