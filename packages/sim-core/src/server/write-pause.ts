import type { Timer } from '../kernel/kernel.ts';
import type { Argv } from '../resp/reply.ts';
import type { Client } from './client.ts';
import type { Invocation } from './command.ts';
import type { Server } from './server.ts';

/** While it lasts, nothing enters the replication stream: clients that would write wait, and no key is deleted. */
export class WritePause {
  private isForFailover = false;
  /** By CLIENT PAUSE, which may hold back reads too. */
  private asked: { untilMs: number; holdsAll: boolean; end: Timer } | undefined;
  private readonly waiting = new Set<() => void>();

  constructor(private readonly server: Server) {}

  get isOn(): boolean {
    return this.isForFailover || this.asked !== undefined;
  }

  begin(): void {
    this.isForFailover = true;
  }

  end(): void {
    this.isForFailover = false;
    this.retryWaiting();
  }

  /** Two pauses make the longer and stricter one. */
  ask(durationMs: number, holdsAll: boolean): void {
    const { asked, server } = this;
    const { nowMs } = server.process.kernel;
    const untilMs = Math.max(nowMs + durationMs, asked?.untilMs ?? 0);
    asked?.end.cancel();
    const end = server.process.after(untilMs - nowMs, () => this.withdraw());
    this.asked = { untilMs, holdsAll: holdsAll || (asked?.holdsAll ?? false), end };
  }

  withdraw(): void {
    this.asked?.end.cancel();
    this.asked = undefined;
    this.retryWaiting();
  }

  /** Returns whether the command must wait, in which case `resume` is called when the pause ends. */
  holdsBack({ transaction }: Client, argv: Argv, resume: () => void): boolean {
    if (!this.isOn) return false;
    const invocation = this.server.commands.resolve(argv);
    if ('error' in invocation) return false;
    const queued = invocation.command.name === 'exec' ? (transaction?.queued ?? []) : [];
    const isHeld = this.asked?.holdsAll || [invocation, ...queued].some(mayReplicate);
    if (isHeld) this.waiting.add(resume);
    return isHeld;
  }

  /** What was held back is routed afresh, so on a master that has stepped down it gets MOVED. */
  private retryWaiting(): void {
    for (const resume of this.waiting) this.server.process.after(0, resume);
    this.waiting.clear();
  }
}

const MAY_REPLICATE = new Set(['pfcount', 'publish', 'spublish']);

export function mayReplicate({ command, flags }: Invocation): boolean {
  return flags.includes('write') || flags.includes('undeclared') || MAY_REPLICATE.has(command.name);
}
