import { Process } from '../../network/host.ts';
import type { Network } from '../../network/network.ts';
import { RespClient } from '../../network/resp-client.ts';
import type { DeployedNode } from '../../node/deployment.ts';
import { display } from '../../resp/bytes.ts';
import { type Argv, isError, type Reply } from '../../resp/reply.ts';
import { say } from '../text/say.ts';
import { StepFailure } from './tasks.ts';

/** A redis-cli beside a node: no cut stops it, it follows no redirect, and it reconnects when it must. */
export class NodeConsole {
  readonly process: Process;
  private client: RespClient;
  private ending = 'closed';

  constructor(
    private readonly network: Network,
    readonly node: DeployedNode,
  ) {
    this.process = new Process(node.host);
    this.client = this.connect();
  }

  send(argv: Argv, onReply: (reply: Reply) => void): void {
    if (this.client.isClosed) this.client = this.connect();
    this.client.send([argv], (reply) => onReply(reply === undefined ? { error: `Connection ${this.ending}` } : reply));
  }

  /** For a tool that cannot go on after an error. */
  ask(argv: Argv): Promise<Reply> {
    return new Promise((resolve, reject) =>
      this.send(argv, (reply) => {
        this.network.kernel.wakeAsyncCode();
        if (isError(reply))
          reject(new StepFailure(say('answered')`${this.node.name} answered: ${display(reply.error)}`));
        else resolve(reply);
      }),
    );
  }

  close(): void {
    this.client.close();
  }

  private connect(): RespClient {
    return new RespClient(this.network, this.process, this.node.address, {
      onClose: (reason) => {
        this.ending = reason;
      },
    });
  }
}
