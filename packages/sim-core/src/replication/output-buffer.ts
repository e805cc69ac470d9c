import type { StreamFrame } from '../events/index.ts';
import type { Socket } from '../network/socket.ts';
import type { Server } from '../server/server.ts';
import type { Backlog } from './backlog.ts';
import type { FromMaster, FromReplica } from './protocol.ts';

/** The part of the stream that one replica has not taken: it is loading a snapshot, frozen or cut off. */
export class OutputBuffer {
  /** The first byte not taken. Undefined while the replica keeps up. */
  untakenOffset: number | undefined;
  /** Writes made since the snapshot. They wait for the first ACK, which says that it has been loaded. */
  private held: StreamFrame[] | undefined;
  private overSoftSinceSeconds: number | undefined;
  private reportedBytes = 0;

  constructor(
    private readonly server: Server,
    private readonly socket: Socket<FromMaster, FromReplica>,
  ) {}

  get isHeld(): boolean {
    return this.held !== undefined;
  }

  hold(): void {
    this.held = [];
    if (!this.server.network.isSettingUp) this.report(0);
  }

  release(): void {
    for (const frame of this.held ?? []) this.socket.send(frame, frame);
    this.held = undefined;
  }

  write(frame: StreamFrame, firstOffset: number): void {
    this.untakenOffset ??= firstOffset;
    if (this.held) this.held.push(frame);
    else this.socket.send(frame, frame);
  }

  /** Takes stock, and says whether the replica is past `client-output-buffer-limit`. */
  overflows(backlog: Backlog): boolean {
    if (!this.held && !this.socket.isStalled) {
      this.untakenOffset = this.overSoftSinceSeconds = undefined;
      return false;
    }
    const { config, wallSeconds } = this.server;
    const { softBytes, softSeconds } = config['client-output-buffer-limit'].slave;
    const usedBytes = this.untakenOffset === undefined ? 0 : backlog.memoryBytesFrom(this.untakenOffset);
    if (this.held && usedBytes !== this.reportedBytes) this.report(usedBytes);
    if (this.limitBytes > 0 && usedBytes >= this.limitBytes) return true;
    const isOverSoft = softBytes > 0 && usedBytes >= softBytes;
    this.overSoftSinceSeconds = isOverSoft ? (this.overSoftSinceSeconds ?? wallSeconds) : undefined;
    return this.overSoftSinceSeconds !== undefined && wallSeconds - this.overSoftSinceSeconds > softSeconds;
  }

  /** The hard limit, or 0. The backlog shares these blocks, so a limit below its size would free nothing. */
  private get limitBytes(): number {
    const { config } = this.server;
    const { hardBytes } = config['client-output-buffer-limit'].slave;
    return hardBytes > 0 ? Math.max(hardBytes, config['repl-backlog-size']) : 0;
  }

  private report(usedBytes: number): void {
    const { server, socket, limitBytes } = this;
    this.reportedBytes = usedBytes;
    server.trace.emit({ type: 'sync.buffered', node: server.name, replica: socket.remote.name, usedBytes, limitBytes });
  }
}
