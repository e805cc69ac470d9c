import type { EventId, EventOf } from '../events/index.ts';
import type { Server } from '../server/server.ts';
import { type Endpoint, isAt, MASTER_NAME, SENTINEL_CONF, type SentinelConf, type Settings } from './conf.ts';
import { askPeers, judgeObjectively, judgeSubjectively } from './down.ts';
import { Failover } from './failover.ts';
import { greetIfDue, hearHello } from './hello.ts';
import { DataNode, type Instance, listedName, Peer, type Verdict, type Vote } from './instance.ts';
import { LONG_AGO_MS } from './periods.ts';
import { pollIfDue } from './polling.ts';
import { Tilt } from './tilt.ts';

const BASE_HZ = 10;

/** One Sentinel: what it believes of the master, its replicas and the other Sentinels, and its timer. */
export class Sentinel {
  readonly id: string;
  readonly settings: Settings;
  readonly tilt: Tilt;
  currentEpoch: number;
  /** The epoch of the failover that made the master. */
  configEpoch: number;
  vote: Vote;
  master: DataNode;
  replicas: DataNode[];
  peers: Peer[];
  odown: Verdict | undefined;
  failover: Failover | undefined;
  /** When it last tried a failover or voted for another's, plus a random delay. */
  attemptAtMs = LONG_AGO_MS;

  constructor(
    readonly server: Server,
    conf: SentinelConf,
  ) {
    this.id = conf.id;
    this.tilt = new Tilt(this);
    this.settings = { ...conf.settings };
    this.currentEpoch = conf.currentEpoch;
    this.configEpoch = conf.configEpoch;
    this.vote = { leaderId: undefined, epoch: conf.voteEpoch };
    this.master = this.dataNode('master', conf.master);
    this.replicas = conf.replicas.map((replica) => this.dataNode('slave', replica));
    this.peers = conf.peers.map((peer) => new Peer(server, peer.id, peer));
    this.traceMaster('start');
    server.cron.every(0, () => this.tick());
  }

  get nowMs(): number {
    return this.server.host.wallMs;
  }

  get instances(): Instance[] {
    return [this.master, ...this.replicas, ...this.peers];
  }

  /** Of all known Sentinels, reachable or not. */
  get majority(): number {
    return Math.floor((this.peers.length + 1) / 2) + 1;
  }

  /** The address that it gives out. A leader names the new master before it has finished with the replicas. */
  get advertisedMaster(): Endpoint {
    return this.failover?.repointing?.newMaster ?? this.master;
  }

  connect(): void {
    for (const instance of this.instances) this.keepInTouch(instance);
  }

  /** Publishes one of Sentinel's events, such as `+sdown`. Its text is what `about` makes of an instance. */
  announce(channel: string, subject: Instance | string, detail?: string): void {
    const text = typeof subject === 'string' ? subject : this.about(subject);
    this.server.channels.deliver({ channel, message: detail ? `${text} ${detail}` : text, sharded: false });
  }

  save(): void {
    const endpoint = ({ ip, port }: Endpoint): Endpoint => ({ ip, port });
    const master = this.advertisedMaster;
    this.server.disk.write(SENTINEL_CONF, {
      id: this.id,
      settings: { ...this.settings },
      master: endpoint(master),
      replicas: this.dataNodesBut(master).map(endpoint),
      peers: this.peers.map((peer) => ({ id: peer.id, ...endpoint(peer) })),
      currentEpoch: this.currentEpoch,
      configEpoch: this.configEpoch,
      voteEpoch: this.vote.epoch,
    });
  }

  raiseEpoch(epoch: number): void {
    if (epoch <= this.currentEpoch) return;
    this.currentEpoch = epoch;
    this.save();
    this.announce('+new-epoch', String(epoch));
  }

  addReplica(endpoint: Endpoint): DataNode {
    const replica = this.dataNode('slave', endpoint);
    this.replicas.push(replica);
    this.save();
    this.announce('+slave', replica);
    return replica;
  }

  /** Watches `next` as the master, and every other data node, the old master too, as its replica. */
  switchMaster(next: Endpoint, via: 'failover' | 'hello'): void {
    const { ip, port } = this.master;
    const others = this.dataNodesBut(next);
    this.startOver(next);
    this.server.trace.because(this.traceMaster(via), () => {
      this.announce('+switch-master', `${MASTER_NAME} ${ip} ${port} ${next.ip} ${next.port}`);
      for (const other of others) this.addReplica(other);
    });
    this.save();
  }

  /** Forgets the replicas and the other Sentinels. Those that are alive will be discovered again. */
  reset(): void {
    this.startOver(this.master);
    for (const peer of this.peers.splice(0)) this.release(peer);
    this.save();
    this.announce('+reset-master', this.master);
  }

  /** Stops watching an instance that has been taken off its list. */
  release({ link, sdown, name }: Instance): void {
    link.close();
    if (sdown) this.server.trace.emit({ type: 'sentinel.cleared', node: name, by: this.server.name, reason: 'reset' });
  }

  private tick(): void {
    const { config, host, trace } = this.server;
    this.tilt.check();
    for (const instance of this.instances) {
      this.keepInTouch(instance);
      if (this.tilt.isOn) continue;
      trace.because(null, () => judgeSubjectively(this, instance));
      if (instance === this.master) trace.because(null, () => this.actOnMaster());
    }
    this.failover?.switchIfOver();
    // Sentinels that ticked in step would stand for election together, and split the vote.
    config.hz = BASE_HZ + host.random.below(BASE_HZ);
  }

  private keepInTouch(instance: Instance): void {
    const { link } = instance;
    link.redialIfDue();
    if (!link.hasRoom) return;
    if (instance.kind !== 'sentinel') pollIfDue(this, instance);
    link.pingIfDue(this.settings['down-after-milliseconds']);
    greetIfDue(this, instance);
  }

  private actOnMaster(): void {
    judgeObjectively(this);
    const { odown, attemptAtMs, settings } = this;
    const mayTry = this.nowMs - attemptAtMs >= 2 * settings['failover-timeout'];
    const starts = odown !== undefined && !this.failover && mayTry;
    if (starts) this.failover = this.server.trace.because(odown.event, () => new Failover(this, 'elected'));
    askPeers(this, starts);
    this.failover?.advance();
  }

  private startOver(master: Endpoint): void {
    for (const node of [this.master, ...this.replicas.splice(0)]) this.release(node);
    this.master = this.dataNode('master', master);
    this.odown = this.failover = undefined;
    this.attemptAtMs = LONG_AGO_MS;
    this.vote = { ...this.vote, leaderId: undefined };
  }

  private dataNodesBut(master: Endpoint): DataNode[] {
    return [...this.replicas, this.master].filter((node) => !isAt(node, master));
  }

  private dataNode(kind: DataNode['kind'], endpoint: Endpoint): DataNode {
    return new DataNode(this.server, kind, endpoint, (hello) => hearHello(this, hello));
  }

  private traceMaster(via: EventOf<'sentinel.switched'>['via']): EventId {
    const { server, master, configEpoch: epoch } = this;
    return server.trace.emit({ type: 'sentinel.switched', node: server.name, master: master.name, epoch, via });
  }

  private about(instance: Instance): string {
    const master = `${MASTER_NAME} ${this.master.ip} ${this.master.port}`;
    if (instance.kind === 'master') return `master ${master}`;
    return `${instance.kind} ${listedName(instance)} ${instance.ip} ${instance.port} @ ${master}`;
  }
}
