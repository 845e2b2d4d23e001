interface Visit<T> {
  node: T;
  index: number;
  lowest: number;
  pending: T[];
  isPlaced: boolean;
}

/**
 * The strongly connected components, each after all that its nodes wait for. This is Tarjan's algorithm on a stack
 * of its own, since graphlib's recurses and overflows on a long chain.
 */
export function components<T>(nodes: Iterable<T>, waitsFor: (node: T) => Iterable<T>): T[][] {
  const visits = new Map<T, Visit<T>>();
  const [path, unplaced]: [Visit<T>[], Visit<T>[]] = [[], []];
  const found: T[][] = [];
  const enter = (node: T): void => {
    const visit = { node, index: visits.size, lowest: visits.size, pending: [...waitsFor(node)], isPlaced: false };
    visits.set(node, visit);
    path.push(visit);
    unplaced.push(visit);
  };
  const leave = (visit: Visit<T>): void => {
    path.pop();
    const caller = path.at(-1);
    if (caller) caller.lowest = Math.min(caller.lowest, visit.lowest);
    if (visit.lowest < visit.index) return;
    const members = unplaced.splice(unplaced.lastIndexOf(visit));
    for (const member of members) member.isPlaced = true;
    found.push(members.map(({ node }) => node));
  };
  for (const root of nodes) {
    if (!visits.has(root)) enter(root);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const next = visit.pending.pop();
      const known = next === undefined ? undefined : visits.get(next);
      if (next === undefined) leave(visit);
      else if (!known) enter(next);
      else if (!known.isPlaced) visit.lowest = Math.min(visit.lowest, known.index);
    }
  }
  return found;
}
