import type { Network } from '../../network/network.ts';
import type { DeployedNode } from '../../node/deployment.ts';
import { type Argv, isStatus } from '../../resp/reply.ts';
import type { Migration } from '../scenario.ts';
import { say } from '../text/say.ts';
import { NodeConsole } from './console.ts';
import { StepFailure, sleep } from './tasks.ts';

const MIGRATE_TIMEOUT_MS = 60_000;

/** What a node says of itself in CLUSTER NODES. */
interface Member {
  console: NodeConsole;
  name: string;
  id: string;
  isMaster: boolean;
  slots: number[][];
  /** The ids of all the nodes that it knows. */
  known: string[];
}

/** Moves slots with the commands that `redis-cli --cluster reshard` sends, each from beside its node. */
export class Resharder {
  private readonly consoles: NodeConsole[];
  private keysToGo: number;

  constructor(
    private readonly network: Network,
    nodes: readonly DeployedNode[],
    private readonly migration: Migration,
  ) {
    this.consoles = nodes.map((node) => new NodeConsole(network, node));
    this.keysToGo = migration.stopAfter ?? Number.POSITIVE_INFINITY;
  }

  async run(): Promise<void> {
    try {
      await this.moveSlots();
    } finally {
      for (const console of this.consoles) console.close();
    }
  }

  private async moveSlots(): Promise<void> {
    const { slots, to } = this.migration;
    const members = await Promise.all(this.consoles.map((console) => this.identify(console)));
    const target = members.find(({ name, isMaster }) => isMaster && name === to);
    if (!target) throw new StepFailure(say('isReplica')`${to} is a replica, and only a master can take slots`);
    const others = members.filter((member) => member.isMaster && member !== target && target.known.includes(member.id));
    let isFirst = true;
    for (let slot = slots[0]; slot <= slots[1]; slot++) {
      const source = others.find((member) =>
        member.slots.some(([first = 0, last = first]) => first <= slot && slot <= last),
      );
      if (!source) continue;
      if (!isFirst) await this.pause(source);
      isFirst = false;
      if (!(await this.moveKeys(slot, source, target))) return;
      // If the source let go first and the target were dead, the slot would be left with no owner.
      await this.announce(target, slot, target);
      const inOrder = [source, ...others.filter((member) => member !== source)];
      await Promise.all(inOrder.map((member) => this.announce(member, slot, target)));
      this.network.kernel.trace.emit({ type: 'migration.finished', slot, from: source.name, to });
    }
    if (isFirst)
      throw new StepFailure(
        say('nothingToMove')`There is nothing to move: ${to} knows no other running master with those slots`,
      );
  }

  /** Returns whether the slot is ready to be handed over, as against left half-moved. */
  private async moveKeys(slot: number, source: Member, target: Member): Promise<boolean> {
    const keys = Number(await source.console.ask(['CLUSTER', 'COUNTKEYSINSLOT', `${slot}`]));
    this.network.kernel.trace.enter({ type: 'migration.started', slot, from: source.name, to: target.name, keys });
    await target.console.ask(['CLUSTER', 'SETSLOT', `${slot}`, 'IMPORTING', source.id]);
    await this.pause(source);
    await source.console.ask(['CLUSTER', 'SETSLOT', `${slot}`, 'MIGRATING', target.id]);
    const destination = target.console.node.address.split(':');
    while (this.keysToGo > 0) {
      await this.pause(source);
      const most = Math.min(this.migration.batch, this.keysToGo);
      const batch = (await source.console.ask(['CLUSTER', 'GETKEYSINSLOT', `${slot}`, `${most}`])) as Argv;
      if (batch.length === 0) return true;
      const argv = ['MIGRATE', ...destination, '', '0', `${MIGRATE_TIMEOUT_MS}`, 'KEYS', ...batch];
      const reply = await source.console.ask(argv);
      if (isStatus(reply) && reply.status === 'OK') this.keysToGo -= batch.length;
    }
    return false;
  }

  /** A master that loses its last slot turns replica and refuses this, which does no harm. */
  private async announce(member: Member, slot: number, owner: Member): Promise<void> {
    await member.console.ask(['CLUSTER', 'SETSLOT', `${slot}`, 'NODE', owner.id]).catch((failure: StepFailure) => {
      if (member === owner || !failure.message.includes('SETSLOT only with masters')) throw failure;
    });
  }

  /** Only a node's own line is sure to be up to date. */
  private async identify(console: NodeConsole): Promise<Member> {
    const lines = String(await console.ask(['CLUSTER', 'NODES'])).split('\n');
    const [id = '', , flags = '', ...rest] = lines.find((line) => line.includes('myself'))?.split(' ') ?? [];
    const owned = rest.slice(5).filter((range) => !range.startsWith('['));
    const slots = owned.map((range) => range.split('-').map(Number));
    const known = lines.map((line) => line.slice(0, id.length));
    return { console, name: console.node.name, id, isMaster: flags.includes('master'), slots, known };
  }

  private pause(beside: Member): Promise<void> {
    return sleep(beside.console.process, this.migration.paceMs);
  }
}
