import type { FoundGrid } from '../input/grid';
import type { Route, Solution } from '../solve/solution';

/** A solution, with the text that it came from and its first route. */
export interface Solved {
  found: FoundGrid;
  solution: Solution;
  route: Route | undefined;
}
