import type { SimKernel } from '../events/index.ts';

/** One direction between two hosts. It keeps order, and a cut stalls it without losing anything. */
export class Link {
  /** The slowest of them holds. */
  slowings: { latencyMs: number }[] = [];
  private readonly cuts = new Set<symbol>();
  private lastArrivalMs = 0;
  /** Includes what was in flight when the link was cut. */
  private stalled: (() => void)[] = [];

  constructor(
    private readonly kernel: SimKernel,
    readonly from: string,
    readonly to: string,
    private readonly drawLatencyMs: (slowedToMs: number | null) => number,
  ) {}

  get slowedToMs(): number | null {
    return this.slowings.length === 0 ? null : Math.max(...this.slowings.map(({ latencyMs }) => latencyMs));
  }

  get isCut(): boolean {
    return this.cuts.size > 0;
  }

  /** Runs `arrive` at the far end, after all that was sent before. */
  carry(arrive: () => void): void {
    const { kernel } = this;
    // On a whole microsecond, or the kernel could round two equal arrivals apart and swap them.
    const arrivalMs = Math.round((kernel.nowMs + this.drawLatencyMs(this.slowedToMs)) * 1000) / 1000;
    this.lastArrivalMs = Math.max(this.lastArrivalMs, arrivalMs);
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
    const cut = Symbol();
    this.cuts.add(cut);
    return () => {
      if (this.cuts.delete(cut) && !this.isCut) this.heal();
    };
  }

  heal(): void {
    this.cuts.clear();
    this.releaseAfter(this.drawLatencyMs(this.slowedToMs));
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
