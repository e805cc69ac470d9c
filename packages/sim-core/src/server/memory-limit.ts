import type { ErrorReply } from '../resp/reply.ts';
import { Evictor } from '../store/evictor.ts';
import type { InfoField, Request, ScriptScope } from './hooks.ts';
import type { Server } from './server.ts';

const OUT_OF_MEMORY: ErrorReply = { error: "OOM command not allowed when used memory > 'maxmemory'." };
/** An empty Redis takes about 900 kB. A token amount stands for it, so that a few dozen keys can fill a node. */
const EMPTY_NODE_BYTES = 1024;
const ENDS_TRANSACTION = ['exec', 'discard', 'quit', 'reset'];
const UNITS = 'BKMGTP';

function humanBytes(bytes: number): string {
  let [amount, unit] = [bytes, 0];
  for (; amount >= 1024 && unit < UNITS.length - 1; unit++) amount /= 1024;
  return `${amount.toFixed(unit === 0 ? 0 : 2)}${UNITS[unit]}`;
}

/** `maxmemory`: before each command, evicts until the data fits, and refuses to grow it if that fails. */
export class MemoryLimit {
  private readonly evictor: Evictor;
  /** As it was before the running command. A script is judged by that throughout. */
  private wasFull = false;
  /** A script that has begun to write is let finish. */
  private readonly writingScripts = new WeakSet<ScriptScope>();
  private reported = { usedBytes: 0, maxBytes: 0, policy: '' };

  constructor(private readonly server: Server) {
    const { hooks, process, databases, changes } = server;
    this.evictor = new Evictor(databases, changes);
    hooks.admit.push((request) => this.admit(request));
    hooks.afterCommand.push(() => this.report());
    hooks.configured.push((name) => {
      if (name === 'maxmemory') process.after(0, () => this.makeRoom());
    });
  }

  get usedBytes(): number {
    return EMPTY_NODE_BYTES + this.server.databases.memoryBytes;
  }

  get infoFields(): InfoField[] {
    const { config, databases } = this.server;
    return [
      ['used_memory', this.usedBytes],
      ['used_memory_human', humanBytes(this.usedBytes)],
      ['used_memory_dataset', databases.memoryBytes],
      ['maxmemory', config.maxmemory],
      ['maxmemory_human', humanBytes(config.maxmemory)],
      ['maxmemory_policy', config['maxmemory-policy']],
    ];
  }

  /** Tells the trace of any change, while there is a limit and once when it is lifted. */
  report(): void {
    const { config, trace, name: node } = this.server;
    const { reported } = this;
    const maxBytes = config.maxmemory;
    if ((maxBytes === 0 && reported.maxBytes === 0) || !trace.isDetailed) return;
    const [usedBytes, policy] = [this.usedBytes, config['maxmemory-policy']];
    if (usedBytes === reported.usedBytes && maxBytes === reported.maxBytes && policy === reported.policy) return;
    this.reported = { usedBytes, maxBytes, policy };
    trace.emit({ type: 'memory.changed', node, ...this.reported });
  }

  /** False if the node stays over its limit. A replica leaves eviction to its master, and a paused master waits. */
  private makeRoom(): boolean {
    const { config, hooks } = this.server;
    if (config.maxmemory === 0 || hooks.expiryPolicy() !== 'delete') return true;
    while (this.usedBytes > config.maxmemory) if (!this.evictor.evictOne()) return false;
    return true;
  }

  private admit({ client, invocations, script }: Request): ErrorReply | undefined {
    if (!script) this.wasFull = !this.makeRoom();
    if (!this.wasFull) return undefined;
    const grows = invocations.some(({ flags }) => flags.includes('denyoom'));
    if (!script) {
      // The queue of a transaction takes memory too.
      const isQueued = client.transaction && !ENDS_TRANSACTION.includes(invocations[0]?.command.name ?? '');
      return grows || isQueued ? OUT_OF_MEMORY : undefined;
    }
    if (script.allowsOom || this.writingScripts.has(script)) return undefined;
    if (grows) return OUT_OF_MEMORY;
    if (invocations.some(({ flags }) => flags.includes('write'))) this.writingScripts.add(script);
    return undefined;
  }
}
