import type { ValuePreview } from '../../events/node.ts';
import type { Random } from '../../kernel/random.ts';
import type { Bytes } from '../../resp/bytes.ts';
import { isInt64 } from '../arguments.ts';
import { allocatedBytes, OBJECT_BYTES, sdsBytes } from '../memory.ts';
import { PREVIEW_ITEMS, previewText } from '../preview.ts';
import type { StoreSettings } from '../settings.ts';
import { Dict } from '../structures/dict.ts';
import { Intset } from '../structures/intset.ts';
import { scanPage } from '../structures/scan-page.ts';

/** An intset while it holds only integers, and not too many. Once a hash table, it stays one. */
export class SetValue implements Iterable<Bytes> {
  readonly type = 'set';
  private members: Intset | Dict<null>;
  /** Of the strings that the hash table points at. */
  private memberBytes = 0;

  constructor(intset = Intset.empty()) {
    this.members = intset;
  }

  static from(members: Iterable<Bytes>, settings: StoreSettings): SetValue {
    const set = new SetValue();
    for (const member of members) set.add(member, settings);
    return set;
  }

  get encoding(): 'intset' | 'hashtable' {
    return this.members instanceof Intset ? 'intset' : 'hashtable';
  }

  get structure(): Intset | Dict<null> {
    return this.members;
  }

  get size(): number {
    return this.members.size;
  }

  get memoryBytes(): number {
    const { members } = this;
    if (members instanceof Intset) return OBJECT_BYTES + allocatedBytes(members.byteLength);
    return OBJECT_BYTES + members.memoryBytes + this.memberBytes;
  }

  *[Symbol.iterator](): Generator<Bytes> {
    const { members } = this;
    if (members instanceof Intset) for (let i = 0; i < members.size; i++) yield String(members.at(i));
    else yield* members.keys();
  }

  has(member: Bytes): boolean {
    if (this.members instanceof Dict) return this.members.has(member);
    return isInt64(member) && this.members.has(BigInt(member));
  }

  /** True if the member is new. */
  add(member: Bytes, settings: StoreSettings): boolean {
    if (this.members instanceof Dict || !isInt64(member)) return this.addToTable(member);
    const added = this.members.add(BigInt(member));
    if (added && this.size > settings['set-max-intset-entries']) this.expand();
    return added;
  }

  delete(member: Bytes): boolean {
    if (this.members instanceof Intset) return isInt64(member) && this.members.delete(BigInt(member));
    const deleted = this.members.delete(member);
    if (deleted) this.memberBytes -= sdsBytes(member.length);
    return deleted;
  }

  /** Of a set that is not empty. */
  randomMember(random: Random): Bytes {
    const { members } = this;
    return members instanceof Intset
      ? String(members.at(random.below(members.size)))
      : (members.randomKey(random) ?? '');
  }

  /** Changes to the `hashtable` encoding. */
  expand(): Dict<null> {
    if (this.members instanceof Dict) return this.members;
    const integers = [...this];
    const table = new Dict<null>();
    table.resize(integers.length);
    this.members = table;
    for (const member of integers) this.addToTable(member);
    return table;
  }

  copy(): SetValue {
    const copy = new SetValue();
    copy.members = this.members.clone();
    copy.memberBytes = this.memberBytes;
    return copy;
  }

  preview(): ValuePreview {
    const { members, size } = this;
    const first =
      members instanceof Intset
        ? Array.from({ length: Math.min(size, PREVIEW_ITEMS) }, (_, i) => String(members.at(i)))
        : scanPage(members, 0, PREVIEW_ITEMS)[1].map(([member]) => member);
    return { type: 'set', length: size, members: first.slice(0, PREVIEW_ITEMS).map(previewText) };
  }

  private addToTable(member: Bytes): boolean {
    const added = this.expand().add(member, null);
    if (added) this.memberBytes += sdsBytes(member.length);
    return added;
  }
}
