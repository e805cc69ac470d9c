import type { VoteRefusal } from '../events/index.ts';
import { newerClaimant } from './claims.ts';
import type { Cluster } from './cluster.ts';
import type { Member } from './member.ts';
import { saveNodesConf } from './nodes-conf.ts';
import type { Header } from './packet.ts';

const VOTE_REST_TIMEOUTS = 2;

/** A master's side of an election. It never compares the candidates' offsets. */
export class Voter {
  /** By master, when this node last voted for one of its replicas. */
  private readonly votedMs = new WeakMap<Member, number>();

  constructor(
    private readonly cluster: Cluster,
    public lastVoteEpoch: number,
  ) {}

  hearRequest(candidate: Member, request: Header, isManual: boolean): void {
    const { table, server, bus } = this.cluster;
    if (!table.myself.isVoter) return;
    const vote = { node: server.name, candidate: candidate.name, epoch: request.currentEpoch };
    const reason = this.refusal(candidate, request, isManual);
    if (reason) {
      server.trace.emit({ type: 'vote.refused', ...vote, reason });
      return;
    }
    this.lastVoteEpoch = table.currentEpoch;
    this.votedMs.set(candidate.shardMaster, server.host.wallMs);
    saveNodesConf(this.cluster);
    server.trace.enter({ type: 'vote.granted', ...vote });
    bus.sendTo(candidate, { type: 'AUTH_ACK' });
  }

  private refusal({ master }: Member, request: Header, isManual: boolean): VoteRefusal | undefined {
    const { table, server, nodeTimeoutMs } = this.cluster;
    if (request.currentEpoch < table.currentEpoch) return 'old-epoch';
    if (this.lastVoteEpoch === table.currentEpoch) return 'already-voted';
    if (!master) return 'not-a-replica';
    if (master.health !== 'fail' && !isManual) return 'master-alive';
    if (server.host.wallMs - (this.votedMs.get(master) ?? 0) < VOTE_REST_TIMEOUTS * nodeTimeoutMs) return 'too-soon';
    return newerClaimant(table, request.slots, request.configEpoch) && 'stale-claim';
  }
}
