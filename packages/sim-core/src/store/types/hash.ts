import type { ValuePreview } from '../../events/node.ts';
import type { Random } from '../../kernel/random.ts';
import type { Bytes } from '../../resp/bytes.ts';
import { allocatedBytes, OBJECT_BYTES, sdsBytes } from '../memory.ts';
import { PREVIEW_ITEMS, previewText } from '../preview.ts';
import type { StoreSettings } from '../settings.ts';
import { Dict } from '../structures/dict.ts';
import { Listpack } from '../structures/listpack.ts';

/** A listpack of fields and values in turn, oldest first. Once it outgrows the settings it is a table for good. */
export class HashValue {
  readonly type = 'hash';
  /** What a table's fields and values take. */
  private stringBytes = 0;

  constructor(private fields: Listpack | Dict<Bytes> = new Listpack()) {}

  /** Only the number of fields is held against the settings, as when Redis loads one. */
  static fromListpack(listpack: Listpack, settings: StoreSettings): HashValue {
    const hash = new HashValue(listpack);
    hash.convertIfCrowded(settings);
    return hash;
  }

  get structure(): Listpack | Dict<Bytes> {
    return this.fields;
  }

  get encoding(): 'listpack' | 'hashtable' {
    return this.fields instanceof Listpack ? 'listpack' : 'hashtable';
  }

  get size(): number {
    return this.fields instanceof Listpack ? this.fields.length / 2 : this.fields.size;
  }

  get memoryBytes(): number {
    const { fields, stringBytes } = this;
    if (fields instanceof Listpack) return OBJECT_BYTES + allocatedBytes(fields.byteLength);
    return OBJECT_BYTES + fields.memoryBytes + stringBytes;
  }

  get(field: Bytes): Bytes | undefined {
    const { fields } = this;
    if (fields instanceof Dict) return fields.get(field);
    const index = fields.indexOf(field, 2);
    return index < 0 ? undefined : fields.at(index + 1);
  }

  /** Fields and values in turn. */
  setAll(items: readonly Bytes[], settings: StoreSettings): void {
    if (items.some(({ length }) => length > settings['hash-max-listpack-value'])) this.convert();
    for (let i = 0; i < items.length; i += 2) {
      this.set(items[i] ?? '', items[i + 1] ?? '');
      this.convertIfCrowded(settings);
    }
  }

  delete(field: Bytes): boolean {
    const { fields } = this;
    if (fields instanceof Listpack) {
      const index = fields.indexOf(field, 2);
      if (index >= 0) fields.splice(index, 2);
      return index >= 0;
    }
    const old = fields.get(field);
    if (old !== undefined) this.stringBytes -= sdsBytes(field.length) + sdsBytes(old.length);
    return fields.delete(field);
  }

  /** At most `limit` of them. */
  entries(limit = this.size): [field: Bytes, value: Bytes][] {
    const entries: [Bytes, Bytes][] = [];
    if (this.fields instanceof Dict) {
      for (const entry of this.fields.entries()) if (entries.push(entry) === limit) break;
    } else {
      const items = this.fields.slice(0, 2 * limit);
      for (let i = 0; i < items.length; i += 2) entries.push([items[i] ?? '', items[i + 1] ?? '']);
    }
    return entries;
  }

  names(): Bytes[] {
    return this.entries().map(([field]) => field);
  }

  randomName(random: Random): Bytes {
    const { fields } = this;
    return (fields instanceof Dict ? fields.randomKey(random) : fields.at(2 * random.below(this.size))) ?? '';
  }

  copy(): HashValue {
    const copy = new HashValue(this.fields.clone());
    copy.stringBytes = this.stringBytes;
    return copy;
  }

  preview(): ValuePreview {
    const shown = this.entries(PREVIEW_ITEMS);
    return {
      type: 'hash',
      length: this.size,
      fields: shown.map(([field, value]) => [previewText(field), previewText(value)]),
    };
  }

  private set(field: Bytes, value: Bytes): void {
    const { fields } = this;
    if (fields instanceof Listpack) {
      const index = fields.indexOf(field, 2);
      if (index < 0) fields.splice(fields.length, 0, field, value);
      else fields.splice(index + 1, 1, value);
      return;
    }
    const old = fields.get(field);
    this.stringBytes += sdsBytes(value.length) + (old === undefined ? sdsBytes(field.length) : -sdsBytes(old.length));
    fields.set(field, value);
  }

  private convertIfCrowded(settings: StoreSettings): void {
    if (this.size > settings['hash-max-listpack-entries']) this.convert();
  }

  private convert(): void {
    if (this.fields instanceof Dict) return;
    const entries = this.entries();
    this.fields = new Dict();
    this.fields.resize(entries.length);
    for (const [field, value] of entries) this.set(field, value);
  }
}
