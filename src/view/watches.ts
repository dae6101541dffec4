import type { Area, BoardName, Purpose, BoardData } from '../protocol';
import type { Work } from '../work';
import type { Composition } from './compose';
import type { ServedBoard } from './board';

const CORNER: Area = { row: 0, col: 0, rows: 10, cols: 10, rowStep: 1, colStep: 1, withTexts: true };

/** The areas that the panel last looked at. Sending them with each new board saves it a round trip. */
export class Watches {
  private readonly areas: Record<BoardName, Partial<Record<Purpose, Area>>> = {
    lists: { spoken: CORNER },
    input: { spoken: CORNER },
    mine: { spoken: CORNER },
    table: { spoken: CORNER },
  };
  private readonly filled = new WeakMap<ServedBoard, BoardData>();

  set(board: BoardName, purpose: Purpose, area: Area | null): void {
    if (area) this.areas[board][purpose] = area;
    else delete this.areas[board][purpose];
  }

  *fill(composition: Composition): Work<Composition> {
    const picture = { ...composition.picture };
    for (const served of Object.values(composition.served)) {
      if (!served) continue;
      if (!this.filled.has(served)) {
        const watched: BoardData['watched'] = {};
        for (const [purpose, area] of Object.entries(this.areas[served.board.name]))
          watched[purpose as Purpose] = yield* served.patch(area);
        this.filled.set(served, { ...served.board, watched });
      }
      picture[served.board.name] = this.filled.get(served)!;
    }
    return { ...composition, picture };
  }
}
