import type { FoundGrid } from '../input/grid';
import type { Route, Solution } from '../solve/solution';

/** What the views need to know of the user's own text. With no grid among the inputs, `grid` is `NO_GRID`. */
export type Written = Pick<FoundGrid, 'grid' | 'form' | 'notes'>;

/** A solution, with the text that it came from and its first route. */
export interface Solved {
  found: FoundGrid;
  solution: Solution;
  route: Route | undefined;
}
