import type { EventId } from '../events/index.ts';
import type { Cluster } from './cluster.ts';
import type { Member } from './member.ts';

/** Time for the FAIL to reach the voters. */
const FIXED_DELAY_MS = 500;
const RANDOM_DELAY_MS = 500;
const DELAY_PER_RANK_MS = 1000;
const MIN_ATTEMPT_MS = 2000;

interface Attempt {
  startMs: number;
  rank: number;
  /** Its latest `election.scheduled`. */
  scheduled: EventId;
  /** Set once the votes have been asked for. */
  ballot?: { readonly epoch: number; readonly voters: Set<Member> };
}

/** A replica's bid for its master's place. */
export class Election {
  private attempt: Attempt | undefined;
  private isBarred = false;

  constructor(private readonly cluster: Cluster) {}

  /** Takes the next step, if one is due. */
  advance(): void {
    const { table, server, manualFailover, nodeTimeoutMs } = this.cluster;
    const { master } = table.myself;
    if (!master || !this.mayStand(master)) return;

    const { attempt } = this;
    const nowMs = server.host.wallMs;
    const attemptMs = Math.max(2 * nodeTimeoutMs, MIN_ATTEMPT_MS);
    if (!attempt || nowMs - attempt.startMs > 2 * attemptMs) {
      this.schedule(master);
      return;
    }
    if (!attempt.ballot && !manualFailover.isUnderWay) this.yieldToBetterSiblings(attempt, master);
    if (nowMs < attempt.startMs || nowMs - attempt.startMs > attemptMs) return;
    if (!attempt.ballot) server.trace.because(attempt.scheduled, () => this.askForVotes(attempt));
    else if (attempt.ballot.voters.size >= table.majority) this.win(attempt.ballot);
  }

  hearVote(voter: Member, epoch: number): void {
    const ballot = this.attempt?.ballot;
    if (!ballot || !voter.isVoter || epoch < ballot.epoch) return;
    ballot.voters.add(voter);
    this.advance();
  }

  private mayStand(master: Member): boolean {
    const { server, manualFailover } = this.cluster;
    const isCalledFor = master.health === 'fail' && !server.config['cluster-replica-no-failover'];
    const wasBarred = this.isBarred;
    this.isBarred = isCalledFor && master.isVoter && !manualFailover.canStart && this.isDataTooOld();
    if (this.isBarred && !wasBarred) {
      server.trace.because(master.healthEvent, () => server.trace.emit({ type: 'election.barred', node: server.name }));
    }
    return master.isVoter && (isCalledFor || manualFailover.canStart) && !this.isBarred;
  }

  private isDataTooOld(): boolean {
    const { server, replication, nodeTimeoutMs } = this.cluster;
    const factor = server.config['cluster-replica-validity-factor'];
    const link = replication.master;
    // A link that was never up counts as down since 1970.
    const silentMs = 1000 * (link?.isUp ? link.silentSeconds : server.wallSeconds - (link?.downSinceSeconds ?? 0));
    // No master is found to have failed in less than the timeout, so that much is not held against the replica.
    const ageMs = silentMs > nodeTimeoutMs ? silentMs - nodeTimeoutMs : silentMs;
    return factor > 0 && ageMs > 1000 * server.config['repl-ping-replica-period'] + factor * nodeTimeoutMs;
  }

  private rank(master: Member): number {
    const { table, replication } = this.cluster;
    const { offset } = replication.history;
    const siblings = table.replicasOf(master).filter((replica) => replica !== table.myself);
    return siblings.filter((sibling) => !sibling.neverStands && sibling.offset > offset).length;
  }

  private schedule(master: Member): void {
    const { server, manualFailover } = this.cluster;
    const { trace, host, name: node } = server;
    const isManual = manualFailover.isUnderWay;
    const rank = isManual ? 0 : this.rank(master);
    const delayMs = isManual ? 0 : FIXED_DELAY_MS + host.random.below(RANDOM_DELAY_MS) + DELAY_PER_RANK_MS * rank;
    trace.because(manualFailover.requested ?? master.healthEvent, () => {
      const scheduled = trace.enter({ type: 'election.scheduled', node, rank, delayMs });
      this.attempt = { startMs: host.wallMs + delayMs, rank, scheduled };
      // Its siblings need its offset for their own ranks.
      this.cluster.broadcastPong((peer) => peer.master === master);
    });
    if (isManual) this.advance();
  }

  private yieldToBetterSiblings(attempt: Attempt, master: Member): void {
    const { trace, host, name: node } = this.cluster.server;
    const rank = this.rank(master);
    if (rank <= attempt.rank) return;
    attempt.startMs += DELAY_PER_RANK_MS * (rank - attempt.rank);
    attempt.rank = rank;
    attempt.scheduled = trace.because(attempt.scheduled, () =>
      trace.emit({ type: 'election.scheduled', node, rank, delayMs: attempt.startMs - host.wallMs }),
    );
  }

  private askForVotes(attempt: Attempt): void {
    const { table, server, manualFailover } = this.cluster;
    const epoch = table.currentEpoch + 1;
    server.trace.enter({ type: 'election.started', node: server.name, epoch });
    table.raiseCurrentEpoch(epoch);
    attempt.ballot = { epoch, voters: new Set() };
    this.cluster.broadcast({ type: 'AUTH_REQUEST', isManual: manualFailover.isUnderWay });
  }

  private win({ epoch, voters }: NonNullable<Attempt['ballot']>): void {
    const { table, server } = this.cluster;
    server.trace.enter({ type: 'election.won', node: server.name, epoch, voters: [...voters].map(({ name }) => name) });
    table.raiseConfigEpoch(table.myself, epoch);
    this.cluster.replaceMaster();
  }
}
