import type { Process } from '../../network/host.ts';
import type { Network } from '../../network/network.ts';
import { RespClient } from '../../network/resp-client.ts';
import type { DeployedNode } from '../../node/deployment.ts';
import type { Argv, Reply } from '../../resp/reply.ts';
import { say } from '../text/say.ts';
import { StepFailure } from './tasks.ts';

/** The client's default `timeout`. */
const TIMEOUT_MS = 3000;

export const opensTransaction = ([name = '']: Argv): boolean => /^(watch|multi)$/i.test(name);

/**
 * A connection that one task has to itself, from WATCH or MULTI until the transaction ends. The client shares its
 * own, and so refuses those commands. It follows no redirect, and nothing is sent twice.
 */
export class Transaction {
  /** A connection that breaks does not end it: what follows must fail, and not run outside it. */
  isOver = false;
  private readonly client: RespClient;
  private isQueueing = false;

  constructor(
    network: Network,
    private readonly process: Process,
    private readonly node: DeployedNode,
  ) {
    this.client = new RespClient(network, process, node.address);
  }

  send(argv: Argv): Promise<Reply> {
    const name = argv[0]?.toUpperCase();
    this.isQueueing ||= name === 'MULTI';
    const isLast = this.isQueueing ? name === 'EXEC' || name === 'DISCARD' : name === 'UNWATCH';
    return new Promise((resolve, reject) => {
      const timer = this.process.after(TIMEOUT_MS, () => this.close());
      this.client.send([argv], (reply) => {
        timer.cancel();
        this.process.kernel.wakeAsyncCode();
        if (isLast) this.close();
        if (reply !== undefined) resolve(reply);
        else
          reject(
            new StepFailure(
              say('connectionEnded')`the connection to ${this.node.name} ended or timed out during a transaction`,
            ),
          );
      });
    });
  }

  close(): void {
    this.isOver = true;
    this.client.close();
  }
}
