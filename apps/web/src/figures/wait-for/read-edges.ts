import { type Claim, isWaiting } from '../lock-parts/claims.ts';

export interface Edge {
  owner: string;
  lock: string;
  kind: 'holds' | 'waits' | 'refused' | 'gave-back';
  isInCycle: boolean;
}

function kindOf(claim: Claim): Edge['kind'] | undefined {
  if (isWaiting(claim)) return 'waits';
  if (claim.state === 'holding' || claim.state === 'abandoned') return 'holds';
  if (claim.state === 'gave-up') return 'refused';
  return claim.state === 'released' && !claim.work ? 'gave-back' : undefined;
}

/** The wait-for graph: a task points to the lock that it waits for, and a lock to the task that holds it. */
export function readEdges(claims: readonly Claim[]): Edge[] {
  const edges = claims.flatMap((claim) => {
    const kind = kindOf(claim);
    return kind ? [{ owner: claim.owner, lock: claim.lock, kind }] : [];
  });
  type Link = (typeof edges)[number];
  const next = (edge: Link): Link[] =>
    edges.filter((other) =>
      edge.kind === 'waits'
        ? other.kind === 'holds' && other.lock === edge.lock
        : edge.kind === 'holds' && other.kind === 'waits' && other.owner === edge.owner,
    );
  return edges.map((edge) => {
    const reached = new Set(next(edge));
    for (const link of reached) for (const further of next(link)) reached.add(further);
    return { ...edge, isInCycle: reached.has(edge) };
  });
}
