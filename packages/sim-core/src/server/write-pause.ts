import type { Argv } from '../resp/reply.ts';
import type { Client } from './client.ts';
import { type Invocation, orError } from './command.ts';
import type { Server } from './server.ts';

/** While it lasts, nothing enters the replication stream: clients that would write wait, and no key is deleted. */
export class WritePause {
  isOn = false;
  private readonly waiting = new Set<() => void>();

  constructor(private readonly server: Server) {}

  begin(): void {
    this.isOn = true;
  }

  /** What was held back is routed afresh, so on a master that has stepped down it gets MOVED. */
  end(): void {
    this.isOn = false;
    for (const resume of this.waiting) this.server.process.after(0, resume);
    this.waiting.clear();
  }

  /** Returns whether the command must wait, in which case `resume` is called when the pause ends. */
  holdsBack({ transaction }: Client, argv: Argv, resume: () => void): boolean {
    if (!this.isOn) return false;
    const invocation = orError(() => this.server.commands.resolve(argv));
    if ('error' in invocation) return false;
    const queued = invocation.command.name === 'exec' ? (transaction?.queued ?? []) : [];
    const isHeld = [invocation, ...queued].some(mayReplicate);
    if (isHeld) this.waiting.add(resume);
    return isHeld;
  }
}

const MAY_REPLICATE = new Set(['eval', 'evalsha', 'publish', 'spublish']);

function mayReplicate({ command, flags }: Invocation): boolean {
  return flags.includes('write') || MAY_REPLICATE.has(command.name);
}
