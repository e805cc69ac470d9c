import type { Sentinel } from './sentinel.ts';

const LONGEST_GAP_MS = 2000;
const TILT_PERIOD_MS = 30_000;

/** After a pause or a jump of its clock, a Sentinel's times mean nothing: it goes on watching, and concludes nothing. */
export class Tilt {
  sinceMs: number | undefined;
  private tickedAtMs: number;

  constructor(private readonly sentinel: Sentinel) {
    this.tickedAtMs = sentinel.nowMs;
  }

  get isOn(): boolean {
    return this.sinceMs !== undefined;
  }

  /** Called on every tick. */
  check(): void {
    const { nowMs } = this.sentinel;
    const gapMs = nowMs - this.tickedAtMs;
    this.tickedAtMs = nowMs;
    if (gapMs < 0 || gapMs > LONGEST_GAP_MS) this.turn(nowMs);
    else if (this.sinceMs !== undefined && nowMs - this.sinceMs >= TILT_PERIOD_MS) this.turn(undefined);
  }

  private turn(sinceMs: number | undefined): void {
    const { sentinel } = this;
    const { trace, name: node } = sentinel.server;
    this.sinceMs = sinceMs;
    const on = this.isOn;
    trace.because(trace.emit({ type: 'sentinel.tilt', node, on }), () =>
      sentinel.announce(on ? '+tilt' : '-tilt', `#tilt mode ${on ? 'entered' : 'exited'}`),
    );
  }
}
