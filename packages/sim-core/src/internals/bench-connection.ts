import type { Host } from '../network/host.ts';
import { type Argv, CommandError } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import { Connection } from '../server/connection.ts';

/** A connection with no network under it, which has its reply as soon as the command has run. */
export class BenchConnection extends Connection {
  private reply: TypedReply | undefined;

  get remote(): Host {
    return this.server.host;
  }

  /** Whether a further command would be run and answered. */
  get isUsable(): boolean {
    const { client, server } = this;
    return !this.ended && !this.isBlocked && client.repliesToDrop === 0 && !server.channels.isSubscriber(client);
  }

  send(argv: Argv): TypedReply | undefined {
    this.reply = undefined;
    this.handle(argv);
    return this.reply;
  }

  /** Ends a blocked command as its timeout would. */
  timeOut(): TypedReply | undefined {
    const { wait } = this.client;
    wait?.cancel();
    wait?.answer(wait.timeoutReply());
    return this.reply;
  }

  handOver(): never {
    throw new CommandError('ERR this node takes no replicas');
  }

  protected takeCommand(): undefined {}

  protected beginCommand(): boolean {
    return false;
  }

  protected addReply(reply: TypedReply): void {
    this.reply = reply;
  }

  protected sendReplies(): void {}

  protected sendPush(): void {}

  protected hangUp(): void {}
}
