/**
 * The strongly connected components of a graph (Tarjan), each after those that it leads to.
 * Members keep the order of `nodes`.
 */
export function components<T>(nodes: T[], next: (node: T) => T[]): T[][] {
  const found: T[][] = [];
  const open: T[] = [];
  const depths = new Map<T, number>();

  function visit(node: T): number {
    const known = depths.get(node);
    if (known !== undefined) return known;
    const depth = open.push(node) - 1;
    depths.set(node, depth);
    const reach = next(node).reduce((least, other) => Math.min(least, visit(other)), depth);
    if (reach < depth) return reach;
    const members = open.splice(depth);
    for (const member of members) depths.set(member, Infinity);
    found.push(nodes.filter((other) => members.includes(other)));
    return Infinity;
  }

  nodes.forEach(visit);
  return found;
}
