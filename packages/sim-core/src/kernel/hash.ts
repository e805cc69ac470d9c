const FLOAT_BITS = new DataView(new ArrayBuffer(8));

/** A cheap running 64-bit digest of plain data. Integer arithmetic only, so every engine agrees. Not cryptographic. */
export class RunningHash {
  /** How much it was given: one for each character, and eight for each number. */
  bytes = 0;
  private high = 0x811c9dc5 | 0;
  private low = 0x9e3779b9 | 0;

  add(value: unknown): this {
    if (typeof value === 'number') {
      this.bytes += 8;
      FLOAT_BITS.setFloat64(0, value);
      this.mix(FLOAT_BITS.getInt32(0));
      this.mix(FLOAT_BITS.getInt32(4));
    } else if (typeof value === 'object' && value !== null) {
      const items = Array.isArray(value) ? value : Object.values(value);
      for (const item of items) this.add(item);
      this.mix(~items.length);
    } else {
      const text = String(value);
      this.bytes += text.length;
      for (let i = 0; i < text.length; i++) this.mix(text.charCodeAt(i));
      this.mix(~text.length);
    }
    return this;
  }

  get int32(): number {
    return this.low;
  }

  get hex(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }

  private mix(word: number): void {
    this.high = Math.imul(this.high ^ word, 0x01000193);
    this.high ^= this.high >>> 15;
    this.low = Math.imul(this.low + this.high, 0x85ebca6b);
    this.low ^= this.low >>> 13;
  }
}
