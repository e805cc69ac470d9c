import type { SimKernel } from '../events/index.ts';

/** One direction between two hosts. It keeps order, and a cut stalls it without losing anything. */
export class Link {
  private cuts = 0;
  private lastArrivalMs = 0;
  /** Includes what was in flight when the link was cut. */
  private stalled: (() => void)[] = [];
  private healings = 0;

  constructor(
    private readonly kernel: SimKernel,
    private readonly drawLatencyMs: () => number,
  ) {}

  get isCut(): boolean {
    return this.cuts > 0;
  }

  /** Runs `arrive` at the far end, after all that was sent before. */
  carry(arrive: () => void): void {
    const { kernel } = this;
    this.lastArrivalMs = Math.max(this.lastArrivalMs, kernel.nowMs + this.drawLatencyMs());
    kernel.after(this.lastArrivalMs - kernel.nowMs, () => {
      if (!this.isCut && this.stalled.length === 0) return arrive();
      const { cause } = kernel.trace;
      this.stalled.push(() => {
        kernel.trace.cause = cause;
        arrive();
      });
    });
  }

  /** Cuts add up. The returned function undoes this one, unless `heal` has undone them all since. */
  cut(): () => void {
    const { healings } = this;
    this.cuts++;
    return () => {
      if (healings === this.healings && --this.cuts === 0) this.heal();
    };
  }

  heal(): void {
    this.cuts = 0;
    this.healings++;
    this.releaseAfter(this.drawLatencyMs());
  }

  /** One kernel task each, so that async code settles between them. */
  private releaseAfter(delayMs: number): void {
    if (this.stalled.length === 0) return;
    this.kernel.after(delayMs, () => {
      if (this.isCut) return;
      this.stalled.shift()?.();
      this.releaseAfter(0);
    });
  }
}
