import type { CommandsFrame, StreamFrame } from '../events/index.ts';
import type { Timer } from '../kernel/kernel.ts';
import type { Socket } from '../network/socket.ts';
import { loadKeys } from '../persistence/saved-keys.ts';
import { type Argv, commandSize, isError, isStatus, type Reply } from '../resp/reply.ts';
import { Client } from '../server/client.ts';
import { dispatch } from '../server/dispatch.ts';
import type { Server } from '../server/server.ts';
import type { Ack, FromMaster, FromReplica, Snapshot } from './protocol.ts';
import type { Replication } from './replication.ts';

type Stage =
  | { name: 'idle' }
  | { name: 'dialling'; attempt: Timer }
  | { name: 'pinging' }
  | { name: 'configuring'; repliesLeft: number }
  | { name: 'asking' }
  | { name: 'loading'; replid: string; offset: number }
  | { name: 'streaming' };

const ROLE_WORDS: Record<Stage['name'], string> = {
  idle: 'connect',
  dialling: 'connecting',
  pinging: 'handshake',
  configuring: 'handshake',
  asking: 'handshake',
  loading: 'sync',
  streaming: 'connected',
};

export const GETACK: Argv = ['REPLCONF', 'GETACK', '*'];

/** A replica's end of the connection to its master, from the first dial on. It dials again whenever the link drops. */
export class MasterLink {
  /** The master's commands are running, and to them no key has expired. */
  isApplying = false;
  private heardSeconds = 0;
  private stage: Stage = { name: 'idle' };
  private socket: Socket<FromReplica, FromMaster> | undefined;
  private readonly client = new Client(0);

  constructor(
    private readonly server: Server,
    private readonly replication: Replication,
    readonly ip: string,
    readonly port: number,
    /** Undefined until a link has been up, since the node started or was last a master. */
    public downSinceSeconds: number | undefined,
  ) {
    this.dial();
  }

  get isUp(): boolean {
    return this.stage.name === 'streaming';
  }

  /** As ROLE puts it. */
  get state(): string {
    return ROLE_WORDS[this.stage.name];
  }

  get silentSeconds(): number {
    return this.server.wallSeconds - this.heardSeconds;
  }

  eachSecond(): void {
    const { name } = this.stage;
    // A real master keeps a replica that waits for its snapshot from timing out, with newlines that are left out here.
    if (name === 'idle' || (name !== 'asking' && this.silentSeconds > this.server.config['repl-timeout'])) this.dial();
    else if (this.isUp) this.sendAck();
  }

  /** Returns how many links that closed: one that is not up yet does not count. */
  kill(): number {
    if (!this.isUp) return 0;
    this.dial();
    return 1;
  }

  close(): void {
    const { server, stage } = this;
    if (stage.name === 'dialling') stage.attempt.cancel();
    this.socket?.close();
    this.socket = undefined;
    this.stage = { name: 'idle' };
    if (stage.name !== 'streaming') return;
    this.downSinceSeconds = server.wallSeconds;
    server.trace.emit({ type: 'replication.link', node: server.name, up: false });
  }

  private dial(): void {
    const { network, process, wallSeconds } = this.server;
    this.close();
    this.heardSeconds = wallSeconds;
    const attempt = network.connect<FromReplica, FromMaster>(process, `${this.ip}:${this.port}`, {
      onOpen: (socket) => {
        this.socket = socket;
        this.ask({ name: 'pinging' }, [['PING']]);
      },
      onMessage: (message) => this.receive(message),
      onRefused: () => this.close(),
      onClose: () => (this.isUp ? this.dial() : this.close()),
    });
    this.stage = { name: 'dialling', attempt };
  }

  private ask(stage: Stage, commands: readonly Argv[]): void {
    const frame: CommandsFrame = { kind: 'commands', commands, handshake: true };
    this.stage = stage;
    this.socket?.send(frame, frame);
  }

  private receive(message: FromMaster): void {
    this.heardSeconds = this.server.wallSeconds;
    if (message.kind === 'stream') this.apply(message);
    else if (message.kind === 'snapshot') this.load(message);
    else for (const reply of message.replies) this.continueHandshake(reply);
  }

  private continueHandshake(reply: Reply): void {
    const { stage } = this;
    if (isError(reply)) {
      this.close();
    } else if (stage.name === 'pinging') {
      const commands = [
        ['REPLCONF', 'listening-port', String(this.server.options.port)],
        ['REPLCONF', 'capa', 'eof', 'capa', 'psync2'],
      ];
      this.ask({ name: 'configuring', repliesLeft: commands.length }, commands);
    } else if (stage.name === 'configuring' && --stage.repliesLeft === 0) {
      const { replid, offset } = this.replication.history.psync;
      this.ask({ name: 'asking' }, [['PSYNC', replid, String(offset)]]);
    } else if (stage.name === 'asking' && isStatus(reply)) {
      const [verdict, replid = '', offset] = reply.status.split(' ');
      if (verdict === 'CONTINUE') this.resume(replid);
      else this.stage = { name: 'loading', replid, offset: Number(offset) };
    }
  }

  private resume(replid: string): void {
    const { history, replicas } = this.replication;
    if (replid !== history.replid) {
      history.branch(replid);
      // They come back at once, and so learn the new id.
      replicas.dropAll('history');
    }
    history.keepBacklog();
    this.startStreaming();
  }

  private load(snapshot: Snapshot): void {
    const { server, stage } = this;
    if (stage.name !== 'loading') throw new Error('a snapshot came with no FULLRESYNC');
    this.replication.replicas.dropAll('history');
    // Before time zero there are no keys, and so nothing to report.
    if (!server.network.isSettingUp) {
      server.changes.atomically(() => {
        // Nothing is merged: whatever the replica had is gone.
        server.databases.flush();
        loadKeys(server.databases, snapshot.keys);
      });
    }
    this.replication.history.adopt({ replid: stage.replid, offset: stage.offset, db: snapshot.db });
    if (!server.network.isSettingUp) this.replication.persistence?.keepFullSync();
    this.startStreaming();
    this.sendAck();
  }

  private startStreaming(): void {
    this.stage = { name: 'streaming' };
    this.server.trace.emit({ type: 'replication.link', node: this.server.name, up: true });
  }

  private apply(frame: StreamFrame): void {
    const { server } = this;
    const { history } = this.replication;
    let { offset } = history;
    this.client.db = history.db;
    this.isApplying = true;
    for (const argv of frame.commands) {
      // The ACK goes out before the GETACK's own bytes are counted.
      if (argv[0] === GETACK[0]) this.sendAck(offset);
      else dispatch(server, this.client, argv, server.commands.resolve(argv));
      offset += commandSize(argv);
    }
    this.isApplying = false;
    history.db = this.client.db;
    this.replication.replicas.relay(frame);
  }

  private sendAck(offset = this.replication.history.offset): void {
    const ack: Ack = { kind: 'ack', offset };
    this.socket?.send(ack, ack);
  }
}
