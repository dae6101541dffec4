import type { FoundGrid } from '../input/grid';
import type { Route, Solution } from '../solve/solution';

/** What the views need to know of the user's own text. With no grid among the inputs, `grid` is `NO_GRID`. */
export type Written = Pick<FoundGrid, 'grid' | 'form' | 'notes'>;

/** A solution, with its first route and the inputs that it came from. */
export interface Solved {
  solution: Solution;
  route: Route | undefined;
  found: Written;
}
