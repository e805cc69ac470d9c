import { ConvergenceCheck } from '../../packages/sim-core/src/checkers/convergence.ts';
import { Fleet } from '../../packages/sim-core/src/checkers/fleet.ts';
import { Lineage } from '../../packages/sim-core/src/checkers/lineage.ts';
import type { EventOf, Scenario, TraceEvent } from '../../packages/sim-core/src/index.ts';
import { LATE } from './setups.ts';

export type Write = EventOf<'key.written'>;

/** What the trace says of how a run ended. */
export class Ending {
  /** The time of the last fault or repair. */
  lastFaultMs = 0;
  /** Whether a task or a node can have forgotten a permit or a key: after a crash, a failover or an error. */
  hasForgotten = false;
  /** Whether a task waited for a lock of a kind that the `progress` check judges. */
  hasWaiter = false;
  lateBeganMs: number | undefined;
  hasLateEntered = false;
  private readonly fleet = new Fleet();
  private readonly lineage = new Lineage(this.fleet);
  private readonly convergence: ConvergenceCheck;
  private readonly downApps = new Set<string>();
  private readonly keysByNode = new Map<string, Map<string, Write>>();
  private readonly lateApp: string | undefined;

  constructor(
    private readonly scenario: Scenario,
    settleMs: number,
  ) {
    this.convergence = new ConvergenceCheck(this.fleet, this.lineage, settleMs);
    const late = scenario.steps.find(({ id }) => id === LATE);
    this.lateApp = late && 'app' in late ? late.app : undefined;
  }

  /** Undefined unless the nodes have had `settleMs` of peace. */
  get disagreements(): { message: string }[] | undefined {
    return this.convergence.judge(this.scenario.durationMs);
  }

  get isFaultLeft(): boolean {
    return this.fleet.faults.size > 0 || this.downApps.size > 0;
  }

  /** The last write to each key that its master still has. */
  get keys(): Write[] {
    return [...this.fleet.peers.values()]
      .filter(({ isMaster }) => isMaster)
      .flatMap((peer) =>
        [...(this.keysByNode.get(peer.name)?.values() ?? [])].filter(({ key }) => peer.claimOn(key) !== undefined),
      )
      .filter(({ expiresAt }) => (expiresAt ?? Infinity) > this.scenario.durationMs);
  }

  read(event: TraceEvent): void {
    const hasFleetChanged = this.fleet.read(event);
    this.lineage.read(event);
    this.convergence.read(event, hasFleetChanged);
    switch (event.type) {
      case 'key.written':
        this.keysByNode.get(event.node)?.set(event.key, event);
        break;
      case 'key.deleted':
      case 'key.expired':
      case 'key.migrated':
        this.keysByNode.get(event.node)?.delete(event.key);
        break;
      case 'keyspace.flushed':
        this.keysByNode.set(event.node, new Map());
        break;
      case 'node.started':
        this.keysByNode.set(event.node, new Map());
        this.lastFaultMs = event.at;
        break;
      case 'app.started':
        this.downApps.delete(event.app);
        this.lastFaultMs = event.at;
        break;
      case 'app.crashed':
        this.downApps.add(event.app);
        this.hasForgotten = true;
        break;
      case 'node.crashed':
      case 'node.promoted':
      case 'step.failed':
        this.hasForgotten = true;
        break;
      case 'node.thawed':
      case 'app.thawed':
      case 'link.healed':
      case 'link.slowed':
      case 'clock.skewed':
      case 'migration.started':
        this.lastFaultMs = event.at;
        break;
      case 'step.fired':
        if (event.step === LATE) this.lateBeganMs = event.at;
        break;
      case 'lock.waiting':
        this.hasWaiter ||= event.kind !== 'semaphore' && event.kind !== 'redlock';
        break;
      case 'hold.began':
        this.hasLateEntered ||= this.lateBeganMs !== undefined && event.app === this.lateApp;
        break;
    }
  }
}
