// A table that comes entry by entry: a memo with any keys, or a debugger's nested arrays.

import { t } from '@vscode/l10n';
import type { PrintedTable, PrintedValue } from './table';

export const MAX_RANK = 4;

type Branch = (Branch | PrintedValue | undefined)[];

/** The numbers in a key such as `(1, 2)`, `1-2`, `Cell[r1=1, c1=2]` or `(np.int64(1), np.int64(2))`. */
export function indicesIn(key: string): number[] {
  const bare = key
    .replace(/int\d+\(|[a-z]\w*=/gi, ' ')
    .replace(/\btrue\b/gi, '1')
    .replace(/\bfalse\b/gi, '0');
  return bare.match(/(?<!\d)-?\d+/g)?.map(Number) ?? [];
}

export class Entries {
  readonly sizes: number[] = [];
  private readonly root: Branch = [];
  private readonly keys: number[][] = [];
  private rank: number | undefined;
  private hasNegative = false;

  constructor(private readonly keyed: boolean) {}

  /** False if the indices cannot be those of the same table as the others. A null value only makes room. */
  add(indices: number[], value: PrintedValue): boolean {
    if (!indices.length || indices.length > MAX_RANK || indices.some((index) => index >= 2 ** 31))
      return false;
    // A memo may also hold the calls that fell off the table.
    if (indices.some((index) => index < 0)) return (this.hasNegative = true);
    indices.forEach((index, axis) => (this.sizes[axis] = Math.max(this.sizes[axis] ?? 0, index + 1)));
    if (value !== null) {
      if (indices.length !== (this.rank ??= indices.length)) return false;
      let branch = this.root;
      for (let axis = 0; axis < indices.length - 1; axis++) branch = (branch[indices[axis]] ??= []) as Branch;
      branch[indices[indices.length - 1]] = value;
      if (this.keyed) this.keys.push(indices);
    }
    return this.sizes.length === (this.rank ?? this.sizes.length);
  }

  table(): PrintedTable {
    const { sizes, root, keys } = this;
    const get = (indices: readonly number[]): PrintedValue => {
      let found: Branch[number] = root;
      for (let axis = 0; axis < indices.length && Array.isArray(found); axis++) found = found[indices[axis]];
      return Array.isArray(found) ? null : (found ?? null);
    };
    const notes = this.hasNegative ? [t('Entries with a negative index were left out.')] : [];
    return this.keyed ? { sizes, get, notes, keyed: true, keys: () => keys } : { sizes, get, notes };
  }
}
