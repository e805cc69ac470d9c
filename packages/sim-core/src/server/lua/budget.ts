import type { TimeLimit } from './engine.ts';

/**
 * Redis lets a script run for ever and answers BUSY meanwhile. A simulated script takes no virtual time, so an
 * endless one would hang the run: it is stopped instead, after a fixed amount of work rather than of time.
 */
export const MAX_INSTRUCTIONS = 50_000_000;
export const MAX_MEMORY_BYTES = 64 * 1024 * 1024;

/** Work done outside Lua's own instructions, as the number of them that it counts for. */
export const COST = {
  command: 500,
  libraryCall: 20,
  convertedValue: 50,
  convertedByte: 1,
  allocatedByte: 1 / 16,
  patternStep: 6,
  scannedByte: 1 / 2,
  replacement: 20,
  movedItem: 1 / 4,
};

const INSTRUCTIONS_PER_LOOK_AT_CLOCK = 250;

/** What one interpreter has used: memory over its whole life, instructions since the script began. */
export class Budget {
  private instructions = 0;
  memoryBytes = 0;
  /** Outside a protected call, Lua would answer a refused allocation by aborting the process. */
  private enforced = false;
  timeLimit: TimeLimit | undefined;
  isOverdue = false;
  private startedMs = 0;
  private nextLook = 0;

  get isSpent(): boolean {
    return this.enforced && (this.instructions > MAX_INSTRUCTIONS || this.isOverdue);
  }

  enforceDuring<Result>(protectedCall: () => Result): Result {
    this.instructions = 0;
    this.nextLook = INSTRUCTIONS_PER_LOOK_AT_CLOCK;
    this.startedMs = this.timeLimit?.nowMs() ?? 0;
    this.isOverdue = false;
    this.enforced = true;
    try {
      return protectedCall();
    } finally {
      this.enforced = false;
    }
  }

  spend(instructions: number): void {
    this.instructions += instructions;
    if (!this.timeLimit || this.instructions < this.nextLook) return;
    this.nextLook = this.instructions + INSTRUCTIONS_PER_LOOK_AT_CLOCK;
    this.isOverdue = this.timeLimit.nowMs() - this.startedMs > this.timeLimit.limitMs;
  }

  /** Counting allocation as work also stops a tree of coroutines that are each too short to reach the hook. */
  grantMemory(growthBytes: number): boolean {
    if (this.enforced && growthBytes > 0) {
      if (this.isSpent || this.memoryBytes + growthBytes > MAX_MEMORY_BYTES) return false;
      this.spend(growthBytes * COST.allocatedByte);
    }
    this.memoryBytes += growthBytes;
    return true;
  }
}
