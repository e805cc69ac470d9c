import { RespClient, type RespClientListener } from '../network/resp-client.ts';
import type { Bytes } from '../resp/bytes.ts';
import { type Argv, isError, isStatus, type Reply } from '../resp/reply.ts';
import type { Server } from '../server/server.ts';
import { HELLO_CHANNEL, HELLO_PERIOD_MS, LONG_AGO_MS, lastDoneAtMs, PING_PERIOD_MS } from './periods.ts';

/** A silent connection is given up only once it is this old. */
const MIN_CONNECTION_AGE_MS = 15_000;
const MAX_PENDING_COMMANDS = 100;

function showsLife(reply: Reply): boolean {
  return isStatus(reply) ? reply.status === 'PONG' : isError(reply) && /^(LOADING|MASTERDOWN)/.test(reply.error);
}

interface Line {
  readonly client: RespClient;
  readonly openedAtMs: number;
}

/** A Sentinel's connections to one instance: one for commands and, to a data node, one that listens for hellos. */
export class Link {
  pendingCommands = 0;
  /** When the oldest PING that lacks a good reply was sent. A new link counts as having sent one. */
  unansweredSinceMs: number | undefined;
  goodReplyAtMs: number;
  replyAtMs: number;
  private pingedAtMs = LONG_AGO_MS;
  private dialledAtMs = LONG_AGO_MS;
  private helloHeardAtMs = LONG_AGO_MS;
  private commands: Line | undefined;
  private hellos: Line | undefined;

  constructor(
    private readonly server: Server,
    private readonly address: string,
    private readonly onHello?: (hello: Bytes) => void,
  ) {
    this.unansweredSinceMs = this.goodReplyAtMs = this.replyAtMs = server.host.wallMs;
  }

  /** A connection that is still being made counts as up. */
  get isUp(): boolean {
    return this.commands !== undefined && (this.hellos !== undefined || !this.onHello);
  }

  get hasRoom(): boolean {
    return this.isUp && this.pendingCommands < MAX_PENDING_COMMANDS;
  }

  get silentMs(): number {
    const { wallMs } = this.server.host;
    return wallMs - (this.unansweredSinceMs ?? (this.isUp ? wallMs : this.goodReplyAtMs));
  }

  /** `onReply` is not called if the connection ends first. */
  send(commands: readonly Argv[], traffic: 'upkeep' | 'ordinary', onReply?: (reply: Reply) => void): void {
    if (!this.commands) return;
    this.pendingCommands += commands.length;
    const settle = (reply: Reply | undefined): void => {
      this.pendingCommands--;
      if (reply !== undefined) onReply?.(reply);
    };
    this.commands.client.send(commands, settle, traffic === 'upkeep' ? { upkeep: true } : {});
  }

  redialIfDue(): void {
    const { host, network } = this.server;
    if (this.isUp || host.wallMs - this.dialledAtMs < PING_PERIOD_MS) return;
    if (!network.isSettingUp) this.dialledAtMs = host.wallMs;
    if (!this.commands) {
      this.commands = this.dial({ onClose: () => this.closeCommands() });
      this.ping();
    }
    if (this.hellos || !this.onHello) return;
    this.hellos = this.dial({
      onClose: () => this.closeHellos(),
      onPush: ([, , hello]) => {
        this.helloHeardAtMs = host.wallMs;
        if (typeof hello === 'string') this.onHello?.(hello);
      },
    });
    this.hellos.client.send([['SUBSCRIBE', HELLO_CHANNEL]], () => {}, { upkeep: true });
  }

  pingIfDue(downAfterMs: number): void {
    const { wallMs } = this.server.host;
    const periodMs = Math.min(PING_PERIOD_MS, downAfterMs);
    if (wallMs - this.replyAtMs > periodMs && wallMs - this.pingedAtMs > periodMs / 2) this.ping();
  }

  /** A cut gives no sign of itself, so a connection that stays silent is made anew. */
  dropIfSilent(downAfterMs: number): void {
    const { wallMs } = this.server.host;
    const isOld = (line: Line | undefined): boolean => !!line && wallMs - line.openedAtMs > MIN_CONNECTION_AGE_MS;
    const waitedMs = wallMs - Math.max(this.unansweredSinceMs ?? wallMs, this.replyAtMs);
    if (isOld(this.commands) && waitedMs > downAfterMs / 2) this.closeCommands();
    if (isOld(this.hellos) && wallMs - this.helloHeardAtMs > 3 * HELLO_PERIOD_MS) this.closeHellos();
  }

  close(): void {
    this.closeCommands();
    this.closeHellos();
  }

  private ping(): void {
    const { server } = this;
    this.pingedAtMs = server.network.isSettingUp ? LONG_AGO_MS : server.host.wallMs;
    this.unansweredSinceMs ??= server.host.wallMs;
    this.send([['PING']], 'upkeep', (reply) => {
      this.replyAtMs = lastDoneAtMs(server, PING_PERIOD_MS);
      if (!showsLife(reply)) return;
      this.goodReplyAtMs = this.replyAtMs;
      this.unansweredSinceMs = undefined;
    });
  }

  private dial(listener: RespClientListener): Line {
    const { network, process, host } = this.server;
    return { client: new RespClient(network, process, this.address, listener), openedAtMs: host.wallMs };
  }

  private closeCommands(): void {
    this.commands?.client.close();
    this.commands = undefined;
  }

  private closeHellos(): void {
    this.hellos?.client.close();
    this.hellos = undefined;
  }
}
