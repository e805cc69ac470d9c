import type { SimKernel } from '../events/index.ts';
import type { Timer } from '../kernel/kernel.ts';
import { Host, type Process } from './host.ts';
import { Link } from './link.ts';
import { Socket, type SocketListener } from './socket.ts';

export const HIGHEST_PORT = 65535;

/** A one-way trip takes `latencyMs` plus a uniform draw from 0 to `jitterMs`. */
export interface NetworkOptions {
  latencyMs: number;
  jitterMs: number;
}

interface ConnectListener<Out, In> extends SocketListener<In> {
  onOpen(socket: Socket<Out, In>): void;
  onRefused(): void;
}

interface Listening {
  owner: Process;
  accept(socket: Socket<never, never>): void;
}

const resolved = (address: string): string => address.replace(/^localhost:/i, '127.0.0.1:');

export class Network {
  private readonly links = new Map<string, Link>();
  private readonly listening = new Map<string, Listening>();
  private readonly hostsByAddress = new Map<string, Host>();
  private readonly hosts = new Map<string, Host>();
  private settingUp = false;
  private connectsAtOnce = false;

  constructor(
    readonly kernel: SimKernel,
    private readonly options: NetworkOptions,
  ) {}

  get isSettingUp(): boolean {
    return this.settingUp;
  }

  addHost(name: string, kind: Host['kind']): Host {
    const host = new Host(this.kernel, name, kind);
    this.hosts.set(name, host);
    return host;
  }

  get hostNames(): string[] {
    return [...this.hosts.keys()];
  }

  host(name: string): Host {
    const host = this.hosts.get(name);
    if (!host) throw new Error(`no host is named ${name}`);
    return host;
  }

  /** The host that listens, or once listened, at `ip:port`. */
  hostAt(address: string): Host | undefined {
    return this.hostsByAddress.get(resolved(address));
  }

  /** `accept` must give the socket a listener. */
  listen<Out, In>(owner: Process, address: string, accept: (socket: Socket<Out, In>) => void): void {
    this.listening.set(address, { owner, accept: accept as Listening['accept'] });
    this.hostsByAddress.set(address, owner.host);
    owner.onCrash(() => this.listening.delete(address));
  }

  /** Takes a round trip, and hangs while the link is cut. Cancelling closes the connection if it opens later. */
  connect<Out, In>(owner: Process, address: string, listener: ConnectListener<Out, In>): Timer {
    let cancelled = false;
    const refuse = (): void => owner.run(() => cancelled || listener.onRefused());
    const remote = this.hostAt(address) ?? owner.host;
    const outward = this.link(owner.host.name, remote.name);
    const inward = this.link(remote.name, owner.host.name);
    const isInstant = this.connectsAtOnce && this.listening.has(resolved(address));
    const carry = (link: Link, arrive: () => void): void => (isInstant ? arrive() : link.carry(arrive));
    carry(outward, () => {
      if (cancelled || !owner.alive) return;
      const target = this.listening.get(resolved(address));
      if (!target) return inward.carry(refuse);
      const [near, far] = Socket.pair<Out, In>([owner, target.owner], [outward, inward], () => !this.settingUp);
      // The operating system completes the handshake even while the listening process is paused.
      carry(inward, () =>
        owner.run(() => {
          if (cancelled) return near.close();
          near.listener = listener;
          listener.onOpen(near);
        }),
      );
      target.owner.run(() => target.accept(far as Socket<never, never>));
    });
    return {
      cancel: () => {
        cancelled = true;
      },
    };
  }

  /** The connections that `open` makes to a listening process are open when it returns. */
  atOnce<Result>(open: () => Result): Result {
    this.connectsAtOnce = true;
    const result = open();
    this.connectsAtOnce = false;
    return result;
  }

  /** Runs `start` and all that follows from it in no time and with no message traced: time zero is a formed system. */
  setUp<Result>(start: () => Result): Result {
    this.settingUp = true;
    const result = start();
    this.kernel.advance(0);
    this.settingUp = false;
    return result;
  }

  /** Stalls one direction. Cuts add up; the returned function undoes this one. */
  cut(from: string, to: string): () => void {
    const link = this.link(from, to);
    if (!link.isCut) this.kernel.trace.emit({ type: 'link.cut', from, to });
    const undo = link.cut();
    return () => this.reportHealing(from, to, undo);
  }

  /** Cuts each group off from every host that is not in it. The returned function undoes this. */
  partition(groups: readonly (readonly string[])[]): () => void {
    const everyone = this.hostNames;
    const sideOf = (name: string): number => groups.findIndex((group) => group.includes(name));
    const undos = everyone.flatMap((from) =>
      everyone.filter((to) => sideOf(from) !== sideOf(to)).map((to) => this.cut(from, to)),
    );
    return () => {
      for (const undo of undos) undo();
    };
  }

  /** Gives one direction another latency. The returned function undoes this. */
  slow(from: string, to: string, latencyMs: number): () => void {
    const slowing = { latencyMs };
    const link = this.link(from, to);
    this.reportSlowing(link, () => link.slowings.push(slowing));
    return () =>
      this.reportSlowing(link, () => {
        link.slowings = link.slowings.filter((other) => other !== slowing);
      });
  }

  /** Undoes every cut and slowing of one direction. */
  heal(from: string, to: string): void {
    const link = this.link(from, to);
    this.reportSlowing(link, () => link.slowings.splice(0));
    this.reportHealing(from, to, () => link.heal());
  }

  healAll(): void {
    for (const { from, to } of [...this.links.values()]) this.heal(from, to);
  }

  private reportSlowing(link: Link, change: () => void): void {
    const before = link.slowedToMs;
    change();
    const { from, to, slowedToMs: latencyMs } = link;
    if (latencyMs !== before) this.kernel.trace.emit({ type: 'link.slowed', from, to, latencyMs });
  }

  private reportHealing(from: string, to: string, heal: () => void): void {
    const link = this.link(from, to);
    if (!link.isCut) return;
    heal();
    if (!link.isCut) this.kernel.trace.emit({ type: 'link.healed', from, to });
  }

  private link(from: string, to: string): Link {
    const name = `link ${from} to ${to}`;
    let link = this.links.get(name);
    if (!link) {
      const random = this.kernel.random(name);
      const { latencyMs, jitterMs } = this.options;
      link = new Link(this.kernel, from, to, (slowedToMs) =>
        this.settingUp || from === to ? 0 : (slowedToMs ?? latencyMs) + jitterMs * random.fraction(),
      );
      this.links.set(name, link);
    }
    return link;
  }
}
