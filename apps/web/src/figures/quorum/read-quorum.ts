import type { TraceEvent } from '@slotscope/sim-core/view';

/** The Sentinels' case against one master. It stays on show after they have switched to another. */
export interface Proceedings {
  opinions: Map<string, 'SDOWN' | 'ODOWN'>;
  /** The trace tells it with the first ODOWN. */
  quorum?: number;
  /** The latest epoch in which anyone voted, and by voter, for whom. */
  epoch: number;
  votes: Map<string, string>;
  leader?: string;
}

export function readProceedings(events: readonly TraceEvent[], master: string): Proceedings {
  const found: Proceedings = { opinions: new Map(), epoch: 0, votes: new Map() };
  for (const event of events) {
    if (event.type === 'node.crashed') found.opinions.delete(event.node);
    else if (event.type === 'sentinel.elected') found.leader = event.node;
    else if (event.type === 'vote.granted') {
      if (event.epoch > found.epoch) Object.assign(found, { epoch: event.epoch, votes: new Map(), leader: undefined });
      if (event.epoch === found.epoch) found.votes.set(event.node, event.candidate);
    }
    if (!('by' in event) || event.node !== master) continue;

    if (event.type === 'sentinel.sdown' || event.type === 'sentinel.odown-lapsed') {
      found.opinions.set(event.by, 'SDOWN');
    } else if (event.type === 'sentinel.odown') {
      found.opinions.set(event.by, 'ODOWN');
      found.quorum = event.quorum;
    } else if (event.type === 'sentinel.cleared' && event.reason === 'reply') found.opinions.delete(event.by);
  }
  return found;
}

/** The candidate with most votes, and its voters. */
export function frontRunner({ votes }: Proceedings): { candidate?: string; voters: string[] } {
  const tallies = [...new Set(votes.values())].map((candidate) => ({
    candidate,
    voters: [...votes.keys()].filter((voter) => votes.get(voter) === candidate),
  }));
  return tallies.sort((one, other) => other.voters.length - one.voters.length)[0] ?? { voters: [] };
}
