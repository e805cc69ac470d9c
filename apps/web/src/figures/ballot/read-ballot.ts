import type { TraceEvent } from '@slotscope/sim-core/view';

export interface Bid {
  /** As it was when the first of the rivals stood, which is what ranked them. */
  offset: number;
  wait?: { rank: number; sinceMs: number; delayMs: number };
  /** Set once it has asked for votes. */
  epoch?: number;
  voters: string[];
  hasWon: boolean;
  /** When it stopped waiting, because a rival had won. */
  beatenAtMs?: number;
}

/** The latest bid of each node of one shard. One that has not stood has only an offset. */
export function readBids(events: readonly TraceEvent[], shard: readonly string[]): Map<string, Bid> {
  const bids = new Map(shard.map((name): [string, Bid] => [name, { offset: 0, voters: [], hasWon: false }]));
  let hasBegun = false;
  for (const event of events) {
    if (event.type === 'vote.granted') bids.get(event.candidate)?.voters.push(event.node);
    const bid = 'node' in event ? bids.get(event.node ?? '') : undefined;
    if (!bid) continue;
    if (event.type === 'replication.advanced' && !hasBegun) bid.offset = event.offset;
    else if (event.type === 'election.scheduled') {
      hasBegun = true;
      const wait = { rank: event.rank, sinceMs: event.at, delayMs: event.delayMs };
      Object.assign(bid, { wait, epoch: undefined, voters: [], beatenAtMs: undefined });
    } else if (event.type === 'election.started') bid.epoch = event.epoch;
    else if (event.type === 'election.won') {
      for (const rival of bids.values()) {
        rival.hasWon = rival === bid;
        if (rival !== bid) rival.beatenAtMs = event.at;
      }
    }
  }
  return bids;
}
