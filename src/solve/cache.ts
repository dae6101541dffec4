/** Keeps what has been made, up to a total weight. The oldest goes first. */
export class Cache<T> {
  private readonly items = new Map<string, { value: T; weight: number }>();
  private weight = 0;

  constructor(
    private readonly capacity: number,
    private readonly weigh: (value: T) => number = () => 1,
  ) {}

  get(key: string, make: () => T): T {
    const known = this.items.get(key);
    if (known) return known.value;
    const value = make();
    const weight = this.weigh(value);
    for (const [oldKey, old] of this.items) {
      if (this.weight + weight <= this.capacity) break;
      this.items.delete(oldKey);
      this.weight -= old.weight;
    }
    this.items.set(key, { value, weight });
    this.weight += weight;
    return value;
  }
}

/** Returns a function that makes one value for each object, which lives as long as that object. */
export function oncePer<K extends object, T>(make: (key: K) => T): (key: K) => T {
  const made = new WeakMap<K, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key)!;
  };
}
