import { t } from '@vscode/l10n';
import { indexingsOf, type Axis, type Indexing } from './axes';
import type { Reference } from './reference';
import { type UserValue, type UserTable } from '../input/user-table';

/** One way in which the user's table may hold a reference's entries. */
export interface IndexMapping {
  reference: Reference;
  user: UserTable;
  name: string;
  /** 0 for the plainest layout, and more for each thing that is less usual. */
  rarity: number;
  transposed: boolean;
  /** The array lacks some rows: a program may still add them, or may keep only the latest. */
  short: boolean;
  /** What the array holds in a corner outside the layout. */
  padding: UserValue | null;
  /** What the user's table holds for the reference's entry at this offset. */
  heldAt(offset: number): UserValue | undefined;
}

/** How many places of padding come before each kind of axis. */
type Shifts = Record<Axis['kind'], number>;

const SHIFTS: Shifts[] = [0, 1, 2].flatMap((step) =>
  [0, 1].flatMap((row) => [0, 1].map((column) => ({ row, column, step, index: 0 }))),
);

/** Every layout that the table's shape allows. */
export function layoutsOf(reference: Reference, user: UserTable): IndexMapping[] {
  const layouts = new Map<string, IndexMapping>();
  for (const indexing of indexingsOf(reference)) {
    for (const sizes of shapesOf(user, indexing.axes)) {
      for (const reversed of reference.solution.grid.triangle ? [false] : [false, true]) {
        for (const shifts of SHIFTS) {
          const layout = layoutOf(reference, user, indexing, sizes, shifts, reversed);
          if (layout && !layouts.has(layout.name)) layouts.set(layout.name, layout);
        }
      }
    }
  }
  return [...layouts.values()];
}

/** The table's own sizes, and those that a flat array may stand for. */
function shapesOf({ sizes, keyed }: UserTable, axes: Axis[]): number[][] {
  const own = sizes.length === axes.length ? [sizes] : [];
  const length = sizes[sizes.length - 1];
  if (sizes.slice(0, -1).some((size) => size > 1)) return own;
  const folded = (keyed ? [0] : [0, 1, 2]).map((padding) => axes.map(({ extent }) => extent + padding));
  return [
    ...own,
    ...folded.filter((shape) => (keyed ? sizes.length === 1 : shape.reduce((a, b) => a * b) === length)),
  ];
}

function layoutOf(
  reference: Reference,
  user: UserTable,
  { axes, transposed = false }: Indexing,
  sizes: number[],
  shifts: Shifts,
  reversed: boolean,
): IndexMapping | undefined {
  const spare = axes.map(({ extent, kind }, at) => sizes[at] - extent - shifts[kind]);
  if (!user.keyed && spare.slice(1).some((room) => room < 0)) return undefined;
  const flips = axes.map(({ kind }) => reversed && kind !== 'index');
  const before = new Set(axes.filter(({ kind }) => kind !== 'index').map(({ kind }) => shifts[kind]));
  const isPadded = before.has(1) || before.has(2) || (!user.keyed && spare.some((room) => room > 0));
  const isOversized = spare.some((room) => room > 2);
  const indices = axes.map(({ name, kind, extent }, at) =>
    flips[at]
      ? `[${extent - 1 + shifts[kind]} − ${name}]`
      : shifts[kind]
        ? `[${name} + ${shifts[kind]}]`
        : `[${name}]`,
  );
  const traits = [
    ...reference.traits,
    ...(transposed ? [t('transposed')] : []),
    ...(isOversized ? [t('in a larger array')] : isPadded ? [t('padded')] : []),
  ];

  const short = !user.keyed && spare[0] < 0;
  const isUneven = !user.keyed && Math.min(...spare) === 0 && Math.max(...spare) > 1;
  const isFolded = sizes !== user.sizes;
  const place = user.sizes.map(() => 0);
  return {
    reference,
    user,
    name: [indices.join(''), ...traits, ...(isFolded ? [t('in one flat array')] : [])].join(' · '),
    rarity:
      reference.traits.length +
      Number(transposed) +
      Number(before.size > 1) +
      Number(isUneven) +
      (reversed ? 3 : 0) +
      (short ? 6 : 0),
    transposed,
    short,
    padding: isPadded
      ? user.get(user.sizes.map((size) => (spare.some((room) => room > 0) ? size - 1 : 0)))
      : null,
    heldAt(offset) {
      let flat = 0;
      for (let at = 0; at < axes.length; at++) {
        const { values, extent, kind } = axes[at];
        const index = (flips[at] ? extent - 1 - values[offset] : values[offset]) + shifts[kind];
        if (index >= sizes[at]) return undefined;
        if (isFolded) flat = flat * sizes[at] + index;
        else place[at] = index;
      }
      if (isFolded) place[place.length - 1] = flat;
      return user.get(place) ?? undefined;
    },
  };
}
