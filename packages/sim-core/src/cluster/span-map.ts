import type { Spans } from './spans.ts';

/** A value for every slot, kept as runs, so that a shard changes hands in one step and not in thousands. */
export class SpanMap<Value> {
  /** The first slot of each run, ascending. A run lasts until the next begins. */
  private readonly firsts = [0];
  private readonly values: Value[];

  constructor(initial: Value) {
    this.values = [initial];
  }

  get(slot: number): Value {
    return this.values[this.runOf(slot)] as Value;
  }

  /** Returns the values that these slots had. */
  set(spans: Spans, value: Value): Set<Value> {
    const replaced = new Set<Value>();
    for (const [first, last] of spans) {
      const start = this.beginRunAt(first);
      const count = this.beginRunAt(last + 1) - start;
      this.firsts.splice(start + 1, count - 1);
      for (const former of this.values.splice(start, count, value)) replaced.add(former);
    }
    return replaced;
  }

  private beginRunAt(slot: number): number {
    const run = this.runOf(slot);
    if (this.firsts[run] === slot) return run;
    this.firsts.splice(run + 1, 0, slot);
    this.values.splice(run + 1, 0, this.values[run] as Value);
    return run + 1;
  }

  private runOf(slot: number): number {
    let low = 0;
    let high = this.firsts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.firsts[middle] as number) <= slot) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
