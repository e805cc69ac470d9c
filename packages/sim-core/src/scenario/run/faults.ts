import type { Network } from '../../network/network.ts';
import type { Deployment } from '../../node/deployment.ts';
import type { DiskFate } from '../../server/disk.ts';
import type { Fault, Scenario, Step } from '../scenario.ts';
import type { Apps } from './apps.ts';
import { introduce } from './introduce.ts';
import { Partitions } from './partitions.ts';
import { joinedNode, startTask } from './tasks.ts';

type Undo = () => void;
type FaultOf<Action> = Extract<Step, { action: Action }>;

/** A node or an app, as a fault sees it. */
interface Program {
  crash(): void;
  restart(disk: DiskFate): void;
  freeze(): Undo;
  thaw(): void;
}

/** Does a scenario's faults, and undoes each when its time is up. */
export class Faults {
  /** By host: the crashes that are not undone yet. It comes back when the last of them is. */
  private readonly outages = new Map<string, { crashes: number; disk: DiskFate }>();
  private readonly partitions: Partitions;

  constructor(
    private readonly network: Network,
    private readonly deployment: Deployment,
    private readonly apps: Apps,
    private readonly scenario: Scenario,
  ) {
    this.partitions = new Partitions(network);
  }

  inflict(fault: Step & Fault): void {
    const undo = this.begin(fault);
    if (undo && 'forMs' in fault && fault.forMs !== undefined) this.network.kernel.after(fault.forMs, undo);
  }

  private begin(fault: Step & Fault): Undo | undefined {
    const { network } = this;
    switch (fault.action) {
      case 'crash':
        return this.crash(fault);
      case 'restart':
        this.restart(fault.host, fault.disk);
        return undefined;
      case 'freeze':
        return this.program(fault.host).freeze();
      case 'thaw':
        this.program(fault.host).thaw();
        return undefined;
      case 'partition':
        return this.partitions.begin(fault.groups);
      case 'cut':
        return undoAll(fault.links.map((link) => network.cut(...link)));
      case 'slow':
        return undoAll(fault.links.map((link) => network.slow(...link, fault.latencyMs)));
      case 'heal':
        if (fault.links === 'all') this.partitions.healAll();
        else for (const link of fault.links) network.heal(...link);
        return undefined;
      case 'skew': {
        const { host } = this.apps.includes(fault.host)
          ? this.apps.get(fault.host)
          : joinedNode(this.deployment, fault.host);
        host.skew(fault.byMs);
        return () => host.skew(-fault.byMs);
      }
      case 'join':
        return this.join(fault);
      case 'launch':
        this.apps.launch(fault.host);
        this.partitions.admit(fault.host);
        return undefined;
    }
  }

  private crash({ host, disk }: FaultOf<'crash'>): Undo {
    this.program(host).crash();
    const outage = this.outages.get(host) ?? { crashes: 0, disk };
    this.outages.set(host, outage);
    outage.crashes++;
    if (disk !== 'kept' && outage.disk !== 'lost') outage.disk = disk;
    return () => {
      if (this.outages.get(host) === outage && --outage.crashes === 0) this.restart(host, outage.disk);
    };
  }

  private restart(host: string, disk: DiskFate): void {
    this.outages.delete(host);
    this.program(host).restart(disk);
  }

  private join({ id, host, replicaOf, meet }: FaultOf<'join'>): Undo {
    const { network, deployment } = this;
    const { topology } = this.scenario;
    const master = replicaOf === undefined ? undefined : joinedNode(deployment, replicaOf);
    const node = deployment.join(host, replicaOf);
    this.partitions.admit(host);
    if (topology.kind === 'cluster' && (master || (meet ?? topology.formed !== false)))
      startTask(network.kernel, id, () => introduce(network, deployment.nodes, node, master));
    return () => deployment.crash(host);
  }

  private program(host: string): Program {
    if (this.apps.includes(host)) return this.apps.get(host);
    const { deployment } = this;
    const { name } = joinedNode(deployment, host);
    return {
      crash: () => deployment.crash(name),
      restart: (disk) => deployment.restart(name, { disk }),
      freeze: () => deployment.freeze(name),
      thaw: () => deployment.thaw(name),
    };
  }
}

function undoAll(undos: readonly Undo[]): Undo {
  return () => {
    for (const undo of undos) undo();
  };
}
