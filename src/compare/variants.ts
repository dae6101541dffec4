import { t } from '@vscode/l10n';

/** Another recurrence that people often write for a built-in problem, and that is no turn of the built-in one. */
export interface Variant {
  name: string;
  /** The text of a .dp file, without the problem's own description. */
  source: string;
}

export function variantsOf(problemId: string): Variant[] {
  const fromStart = (source: string): Variant[] => [{ name: t('filled from the start'), source }];
  switch (problemId) {
    case 'dungeon':
      return [
        {
          name: t('health above 1, so the answer is 1 more'),
          source: `
            spare[r < rows, c < cols] = max(0, (min(spare[r+1, c], spare[r, c+1]) ?? 0) - grid[r, c])
            answer = spare[0, 0] + 1`,
        },
        {
          name: t('the deepest loss of health, as a negative number'),
          source: `
            loss[r < rows, c < cols] = min(0, (max(loss[r+1, c], loss[r, c+1]) ?? 0) + grid[r, c])
            answer = 1 - loss[0, 0]`,
        },
      ];
    case 'triangle':
    case 'max-triangle': {
      const best = problemId === 'triangle' ? 'min' : 'max';
      return fromStart(`
        total[r < rows, c < cols] = grid[r, c] + (${best}(total[r-1, c-1], total[r-1, c]) ?? 0)
        answer = ${best}(total[rows-1, c] for c in 0..cols-1)`);
    }
    case 'cherry-pickup-2':
      return fromStart(`
        best[r < rows, a < cols, b < cols] =
          grid[r, a] + (if a == b then 0 else grid[r, b])
          + (if r > 0 then max(best[r-1, a+i, b+j] for i in -1..1, j in -1..1)
             else if a == 0 and b == cols-1 then 0 else none)
          at: (r, a), (r, b)
        answer = max(best[rows-1, a, b] for a in 0..cols-1, b in 0..cols-1)`);
    case 'jump-paths':
      return fromStart(`
        ways[r < rows, c < cols] =
          if r == 0 and c == 0 then 1
          else sum(sum(ways[r-k, c] for k in 1..r where grid[r-k, c] == k),
                   sum(ways[r, c-k] for k in 1..c where grid[r, c-k] == k)) ?? 0
        answer = ways[rows-1, cols-1]`);
    case 'downhill-paths':
      return fromStart(`
        from(r, c, to) = if grid[r, c] > to then ways[r, c] else none
        ways[r < rows, c < cols] =
          if r == 0 and c == 0 then 1
          else sum(from(r-1, c, grid[r, c]), from(r+1, c, grid[r, c]),
                   from(r, c-1, grid[r, c]), from(r, c+1, grid[r, c])) ?? 0
        answer = ways[rows-1, cols-1]`);
    case 'longest-increasing-path':
      return [
        { name: t('walks that end at the cell'), source: longestWalk('<', 1) },
        { name: t('moves counted, not cells'), source: longestWalk('>', 0) },
      ];
    default:
      return [];
  }
}

function longestWalk(order: '<' | '>', alone: number): string {
  return `
    next(r, c, here) = if grid[r, c] ${order} here then length[r, c] else none
    length[r < rows, c < cols] =
      1 + max(next(r-1, c, grid[r, c]), next(r+1, c, grid[r, c]),
              next(r, c-1, grid[r, c]), next(r, c+1, grid[r, c])) ?? ${alone}
    answer = max(length[r, c] for r in 0..rows-1, c in 0..cols-1) + ${1 - alone}`;
}
