/** A growing list of offsets or counts, at four bytes each. */
export class IntList {
  length = 0;
  private items = new Int32Array(16);

  at(index: number): number {
    return this.items[index];
  }

  push(item: number): void {
    if (this.length === this.items.length) {
      const grown = new Int32Array(this.length * 2);
      grown.set(this.items);
      this.items = grown;
    }
    this.items[this.length++] = item;
  }
}

/** The last index below `length` whose key is at most `target`, or -1. Keys must not fall. */
export function lastAtMost(length: number, keyOf: (index: number) => number, target: number): number {
  let [low, high] = [-1, length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (keyOf(middle) <= target) low = middle;
    else high = middle - 1;
  }
  return low;
}
