import type { Cluster } from './cluster.ts';
import type { Member } from './member.ts';

/** Time for the other replicas of a failed master to move to its successor, which looks like an orphan until then. */
const ORPHAN_DELAY_MS = 5000;

/** Moves a spare replica to a master that has no working one. Every replica decides alone, by the same rule. */
export class ReplicaMigration {
  /** Each orphaned master, and when this node first saw it so while it could have moved. */
  private orphans = new Map<Member, number | undefined>();
  private workingReplicas = new Map<Member, number>();

  constructor(private readonly cluster: Cluster) {}

  /** Called when the table has changed, so that a tick with no orphan costs nothing. */
  review(): void {
    const { members } = this.cluster.table;
    const counts = new Map<Member, number>();
    for (const { master, health } of members) {
      if (master?.isMaster && master.health !== 'fail' && health !== 'fail')
        counts.set(master, (counts.get(master) ?? 0) + 1);
    }
    const orphans = members.filter(
      (member) => member.isVoter && member.health !== 'fail' && member.wantsReplicas && !counts.has(member),
    );
    this.orphans = new Map(orphans.map((orphan) => [orphan, this.orphans.get(orphan)]));
    this.workingReplicas = counts;
  }

  tick(): void {
    if (this.orphans.size === 0) return;
    const { table, server } = this.cluster;
    const [target] = this.orphans.keys();
    if (!target || !this.canBeSpared()) return;
    const nowMs = server.host.wallMs;
    for (const [orphan, sinceMs] of this.orphans) this.orphans.set(orphan, sinceMs ?? nowMs);
    if (nowMs - (this.orphans.get(target) ?? nowMs) <= ORPHAN_DELAY_MS) return;
    if (table.members.some((other) => this.hasMostReplicas(other.master) && other.id < table.myself.id)) return;
    server.trace.because(table.lastChange, () => {
      server.trace.enter({ type: 'replica.migrating', node: server.name, to: target.name });
      this.cluster.follow(target);
    });
  }

  private canBeSpared(): boolean {
    const { table, state, server } = this.cluster;
    const { master } = table.myself;
    if (!master || !state.isOk || !server.config['cluster-allow-replica-migration']) return false;
    const healthy = table.replicasOf(master).filter(({ health }) => health === 'ok');
    return healthy.length > server.config['cluster-migration-barrier'] && this.hasMostReplicas(master);
  }

  /** A master's only replica never leaves, whatever the barrier. */
  private hasMostReplicas(master: Member | undefined): boolean {
    return master !== undefined && this.workingReplicas.get(master) === Math.max(2, ...this.workingReplicas.values());
  }
}
