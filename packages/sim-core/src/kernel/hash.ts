const FLOAT_BITS = new DataView(new ArrayBuffer(8));
/** V8 has many kinds of string, and a loop that meets over four would look this method up for each character. */
const { charCodeAt } = String.prototype;

function nextHigh(high: number, word: number): number {
  const product = Math.imul(high ^ word, 0x01000193);
  return product ^ (product >>> 15);
}

function nextLow(low: number, high: number): number {
  const product = Math.imul(low + high, 0x85ebca6b);
  return product ^ (product >>> 13);
}

/** A cheap running 64-bit digest of plain data. Integer arithmetic only, so every engine agrees. Not cryptographic. */
export class RunningHash {
  /** How much it was given: one for each character, and eight for each number. */
  bytes = 0;
  /** The high half and the low. In fields, a browser would box each value that needs all 32 bits. */
  private readonly halves = Int32Array.of(0x811c9dc5, 0x9e3779b9);

  add(value: unknown): this {
    if (typeof value === 'string') this.addText(value);
    else if (typeof value === 'number') {
      this.bytes += 8;
      FLOAT_BITS.setFloat64(0, value);
      this.mix(FLOAT_BITS.getInt32(0));
      this.mix(FLOAT_BITS.getInt32(4));
    } else if (Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) this.add(value[i]);
      this.mix(~value.length);
    } else if (typeof value === 'object' && value !== null) this.addFields(value as Record<string, unknown>);
    else this.addText(String(value));
    return this;
  }

  get int32(): number {
    return this.halves[1] as number;
  }

  get hex(): string {
    return [...this.halves].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }

  private addFields(fields: Record<string, unknown>): void {
    let count = 0;
    for (const name in fields) {
      this.add(fields[name]);
      count++;
    }
    this.mix(~count);
  }

  private addText(text: string): void {
    const { length } = text;
    this.bytes += length;
    const { halves } = this;
    // Most of what is hashed is text, so the halves stay in registers for the length of it.
    let high = halves[0] as number;
    let low = halves[1] as number;
    for (let i = 0; i < length; i++) {
      high = nextHigh(high, charCodeAt.call(text, i));
      low = nextLow(low, high);
    }
    halves[0] = high;
    halves[1] = low;
    this.mix(~length);
  }

  private mix(word: number): void {
    const { halves } = this;
    halves[0] = nextHigh(halves[0] as number, word);
    halves[1] = nextLow(halves[1] as number, halves[0]);
  }
}
