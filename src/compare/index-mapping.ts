import { t } from '@vscode/l10n';
import { valueOf } from '../solve/linear';
import { indicesOf } from '../solve/solution';
import { axisOrdersOf, type Axis, type AxisOrder } from './axis-orders';
import type { Reference } from './reference';

/** What is known of a user's array or memo before its values are looked at. */
export interface TableShape {
  sizes: number[];
  /** It is a memo, or it grows, so the sizes are only a lower bound. */
  keyed?: boolean;
  /** The first index counts the turns of a loop over a rolling row, so it may run backwards by itself. */
  unrolled?: boolean;
}

/** One way in which a user's table may hold a reference's entries. */
export interface IndexMapping {
  reference: Reference;
  /** The same for this way on every input of the problem. */
  key: string;
  /** For the panel, as in `[column + 1][row + 1] · transposed · padded`. */
  name: string;
  /** How many unusual things it supposes: 0 for the plainest. */
  rarity: number;
  /** The user's indices for the entry at this offset, or undefined if their table has no place for it. */
  placeOf(offset: number): number[] | undefined;
}

/** An axis as one index of the user's array runs over it. */
interface Placement {
  axis: Axis;
  /** The places of padding before it. -1 leaves out its first value. */
  shift: number;
  reversed: boolean;
}

/** Every mapping that the shape allows, the plainest first. */
export function mappingsOf(reference: Reference, shape: TableShape): IndexMapping[] {
  const mappings = new Map<string, IndexMapping>();
  for (const order of axisOrdersOf(reference)) {
    for (const sizes of foldingsOf(shape, order.axes)) {
      for (const placements of placementsOf(reference, order.axes, shape)) {
        const fits = placements.every(({ axis, shift }, at) => sizes[at] >= axis.extent + shift);
        const mapping = (fits || shape.keyed) && mappingOf(reference, shape, order, sizes, placements);
        if (mapping && !mappings.has(mapping.key)) mappings.set(mapping.key, mapping);
      }
    }
  }
  return [...mappings.values()].sort((a, b) => a.rarity - b.rarity);
}

/** The table's own sizes, and those that a flat array may stand for. */
function foldingsOf({ sizes, keyed }: TableShape, axes: Axis[]): number[][] {
  if (sizes.length === axes.length) return [sizes];
  if (sizes.length > 1) return [];
  return [0, 1, 2]
    .map((padding) => axes.map(({ extent }) => extent + padding))
    .filter((folded) => keyed || folded.reduce((a, b) => a * b) === sizes[0]);
}

function placementsOf({ solution, table }: Reference, axes: Axis[], { unrolled }: TableShape): Placement[][] {
  const kinds = [...new Set(axes.map(({ kind }) => kind))];
  const shiftsOf = (kind: string): number[] => {
    if (kind === 'state') return [0];
    if (kind === 'row' || kind === 'column') return unrolled && kind === kinds[0] ? [0, 1, -1] : [0, 1];
    return table.walkers.length ? [0, 1, 2] : axes.length === 1 || unrolled ? [0, 1, -1, 2, -2] : [0, 1, -1];
  };
  const shifts = kinds.reduce<number[][]>(
    (partial, kind) => partial.flatMap((before) => shiftsOf(kind).map((shift) => [...before, shift])),
    [[]],
  );
  const reversals = [(): boolean => false, (axis: Axis): boolean => axis.kind !== 'state'].slice(
    0,
    solution.grid.triangle ? 1 : 2,
  );
  if (unrolled) reversals.push((axis) => axis === axes[0]);
  return reversals.flatMap((isReversed) =>
    shifts.map((byKind) =>
      axes.map((axis) => ({ axis, shift: byKind[kinds.indexOf(axis.kind)], reversed: isReversed(axis) })),
    ),
  );
}

function mappingOf(
  reference: Reference,
  shape: TableShape,
  { transposed }: AxisOrder,
  sizes: number[],
  placements: Placement[],
): IndexMapping {
  const { table } = reference;
  const isFolded = sizes !== shape.sizes;
  const spare = placements.map(({ axis, shift }, at) =>
    shape.keyed && !isFolded ? 0 : sizes[at] - axis.extent - shift,
  );
  const shifts = new Set(placements.filter(({ axis }) => axis.kind !== 'state').map(({ shift }) => shift));
  const isPadded = [...shifts, ...spare].some((room) => room > 0);
  const traits = [
    ...reference.traits,
    ...(transposed ? [t('transposed')] : []),
    ...(spare.some((room) => room > 2) ? [t('in a larger array')] : isPadded ? [t('padded')] : []),
    ...(isFolded ? [t('in one flat array')] : []),
  ];
  const key = placements.map(({ axis, shift, reversed }) => [axis.name, axis.numbering, shift, reversed]);
  return {
    reference,
    key: JSON.stringify([reference.key, key, isFolded && spare]),
    name: [placements.map(nameOf).join(''), ...traits].join(' · '),
    rarity:
      reference.traits.length +
      Number(transposed) +
      Number(shifts.size > 1) +
      (placements.at(-1)!.reversed ? 3 : 0),
    placeOf(offset) {
      const indices = indicesOf({ table, offset });
      const place = placements.map(({ axis, shift, reversed }) => {
        const value = valueOf(axis.form, indices);
        return (reversed ? axis.extent - 1 - value : (axis.numbering?.[value] ?? value)) + shift;
      });
      if (place.some((index, at) => index < 0 || (index >= sizes[at] && (isFolded || !shape.keyed))))
        return undefined;
      return isFolded ? [place.reduce((flat, index, at) => flat * sizes[at] + index)] : place;
    },
  };
}

function nameOf({ axis: { name, extent, numbering }, shift, reversed }: Placement): string {
  if (numbering) return `[${name} → ${numbering.join(', ')}]`;
  if (reversed) return `[${extent - 1 + shift} − ${name}]`;
  return shift ? `[${name} ${shift > 0 ? '+' : '−'} ${Math.abs(shift)}]` : `[${name}]`;
}
