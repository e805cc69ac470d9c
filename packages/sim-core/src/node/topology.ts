export type Topology =
  /** `replicas` is per master. With `formed: false` the same nodes start bare, each knowing only itself. */
  | { kind: 'cluster'; masters: number; replicas: number; formed?: boolean }
  | { kind: 'sentinel'; replicas: number; sentinels: number; quorum: number }
  | { kind: 'independent'; nodes: number }
  | { kind: 'replication'; replicas: number }
  | { kind: 'standalone' };

/** A node at time zero. `master` is null for a master. */
export interface Placement {
  name: string;
  master: string | null;
  sentinel?: true;
}

const IP = '127.0.0.1';
export const FIRST_PORT = 7000;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const listOf = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

/** A to Z, then AA, as a spreadsheet names its columns. */
function masterName(index: number): string {
  const last = LETTERS.charAt(index % LETTERS.length);
  return index < LETTERS.length ? last : masterName(Math.floor(index / LETTERS.length) - 1) + last;
}

/** In port order. */
export function placements(topology: Topology): Placement[] {
  if (topology.kind === 'cluster') {
    const masters = listOf(topology.masters, masterName);
    const replicas = listOf(topology.replicas, (rank) =>
      masters.map((master) => ({ name: master + (rank + 1), master })),
    );
    return [...masters.map((name) => ({ name, master: null })), ...replicas.flat()];
  }
  if (topology.kind === 'independent')
    return listOf(topology.nodes, (index) => ({ name: `N${index + 1}`, master: null }));
  const replicas = topology.kind === 'standalone' ? 0 : topology.replicas;
  const sentinels = topology.kind === 'sentinel' ? topology.sentinels : 0;
  return [
    { name: 'M', master: null },
    ...listOf(replicas, (index) => ({ name: `R${index + 1}`, master: 'M' })),
    ...listOf(sentinels, (index): Placement => ({ name: `S${index + 1}`, master: null, sentinel: true })),
  ];
}

/** Where the node at this position listens. */
export function endpointAt(index: number, firstPort = FIRST_PORT): { ip: string; port: number } {
  return { ip: IP, port: firstPort + index };
}

/** In port order. */
export function nodeNames(topology: Topology): string[] {
  return placements(topology).map(({ name }) => name);
}
