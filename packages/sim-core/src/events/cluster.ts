import type { EventId } from '../kernel/trace.ts';
import type { OfConnection, SlotSpan } from './node.ts';

/** One line of the table that a node keeps of the cluster. */
export interface MemberBelief {
  name: string;
  /** Null for a master. */
  master: string | null;
  configEpoch: number;
  slots: readonly SlotSpan[];
  /** It was held as FAIL when nodes.conf was last saved. */
  hasFailed?: boolean;
}

interface OfRedirect extends OfConnection {
  slot: number;
  key: string;
  /** The events behind the decision: the slot's change of owner or state, and the keys that left. */
  grounds: readonly EventId[];
}

interface OfVote {
  /** The voter. */
  node: string;
  candidate: string;
  epoch: number;
}

export type VoteRefusal = 'old-epoch' | 'already-voted' | 'not-a-replica' | 'master-alive' | 'too-soon' | 'stale-claim';

export type ClusterEvent =
  /** The table that `node` starts with. */
  | { type: 'cluster.joined'; node: string; currentEpoch: number; members: readonly MemberBelief[] }
  /** `node` now believes that `owner` has these slots. */
  | {
      type: 'slot.assigned';
      node: string;
      slots: readonly SlotSpan[];
      owner: string | null;
      via: 'command' | 'gossip' | 'update' | 'failover';
    }
  | { type: 'slot.migrating'; node: string; slot: number; to: string }
  | { type: 'slot.importing'; node: string; slot: number; from: string }
  /** The slot is no longer migrating or importing on `node`. */
  | { type: 'slot.stable'; node: string; slot: number }
  /** `node` now believes that `member`, which may be itself, has this role and epoch. */
  | { type: 'member.changed'; node: string; member: string; master: string | null; configEpoch: number }
  /** `node` gave itself a new configEpoch. */
  | { type: 'epoch.bumped'; node: string; configEpoch: number; reason: 'import' | 'collision' | 'command' | 'takeover' }
  | { type: 'epoch.advanced'; node: string; currentEpoch: number }
  /** `node` moved its last-pong time for `member` to `pongAt`, on the run's timeline. */
  | { type: 'member.heard'; node: string; member: string; pongAt: number }
  /** `node` added `member` to its table. A `member.changed` follows. */
  | { type: 'member.met'; node: string; member: string }
  | { type: 'member.forgotten'; node: string; member: string }
  /** `by` suspects `node`, on its own evidence: it has waited `silentMs` for an answer. */
  | { type: 'node.pfail'; node: string; by: string; silentMs: number }
  /** `by`'s ping has had no answer for a whole tick. At `timeoutMs` it will suspect `node`. */
  | { type: 'node.unanswered'; node: string; by: string; waitedMs: number; timeoutMs: number }
  /** `by` filed a master's failure report on `node`, or dropped it. */
  | { type: 'node.reported'; node: string; by: string; reporter: string; stands: boolean }
  /** `by` holds `node` as failed. `reporters` are the masters that made the majority, or the sender of the FAIL. */
  | { type: 'node.fail'; node: string; by: string; via: 'quorum' | 'message'; reporters: readonly string[] }
  /** `by` no longer holds `node` as PFAIL or FAIL. */
  | { type: 'node.cleared'; node: string; by: string }
  /** `cluster_state` changed. A node of a cluster that is formed at time zero starts ok, with no event. */
  | { type: 'cluster.state'; node: string; ok: boolean }
  /** The replica will ask for votes in `delayMs`. It comes again if its rank worsens. */
  | { type: 'election.scheduled'; node: string; rank: number; delayMs: number }
  /** The replica's master has failed, and its own data is too old for it to stand. */
  | { type: 'election.barred'; node: string }
  | { type: 'election.started'; node: string; epoch: number }
  | ({ type: 'vote.granted' } & OfVote)
  /** The candidate is not told. */
  | ({ type: 'vote.refused'; reason: VoteRefusal } & OfVote)
  | { type: 'election.won'; node: string; epoch: number; voters: readonly string[] }
  /** A replica accepted CLUSTER FAILOVER. */
  | { type: 'failover.requested'; node: string; mode: 'default' | 'force' | 'takeover' }
  /** A master holds back writes, so that `replica` can catch up and take its place. */
  | { type: 'failover.paused'; node: string; replica: string }
  /** A manual failover ran out of time. */
  | { type: 'failover.expired'; node: string }
  /** The replica leaves its master for `to`, which has no working replica. */
  | { type: 'replica.migrating'; node: string; to: string }
  | ({ type: 'redirect.moved'; to: string } & OfRedirect)
  | ({ type: 'redirect.ask'; to: string } & OfRedirect)
  | ({ type: 'redirect.tryagain' } & OfRedirect);
