import type { Bytes } from '../../resp/bytes.ts';
import type { Argv } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { previewText } from '../../store/preview.ts';
import { Intset, type IntsetStep } from '../../store/structures/intset.ts';
import { Listpack, type ListpackStep } from '../../store/structures/listpack.ts';
import { type ListEdit, type NodeStep, Quicklist } from '../../store/structures/quicklist.ts';
import type { Value } from '../../store/value.ts';
import type { Action, Lab, Setting } from '../lab.ts';
import type { Workbench } from '../workbench.ts';
import { gaugesOf, handlesOf, membersOf } from './limits.ts';
import { LinkedList, linkedItemBytes } from './linked-list.ts';
import { intsetView, listpackPicture, ziplistPicture } from './packed-views.ts';
import type { Conversion, EncodingsPicture, EncodingsStep, EncodingsZoom, KeyLabel } from './picture.ts';
import { placedNodes, quicklistView } from './quicklist-view.ts';
import { Ziplist, type ZiplistStep } from './ziplist.ts';

const RECENT_KEYS = 6;
const MOST_STEPPED_ARGUMENTS = 24;

/** A long command or a script may make thousands of changes. Only a conversion is a step of it. */
const isBulk = (argv: Argv): boolean => argv.length > MOST_STEPPED_ARGUMENTS || /^eval/i.test(argv[0] ?? '');

type Compact = Listpack | Intset | Quicklist;

function compactOf(value: Value | undefined): Compact | undefined {
  if (value === undefined || value.type === 'string') return undefined;
  if (value.type === 'list') return value.items;
  const { structure } = value;
  if (structure instanceof Listpack || structure instanceof Intset) return structure;
  return 'listpack' in structure ? structure.listpack : undefined;
}

/** The compact encodings of a real node. Once a structure has been in hand, its model gets every change that it does. */
export class EncodingsLab implements Lab<EncodingsPicture, EncodingsStep, EncodingsZoom> {
  private readonly workbench: Workbench;
  private readonly ziplists = new WeakMap<Listpack, Ziplist>();
  private readonly linkedLists = new WeakMap<Quicklist, LinkedList>();
  private readonly conversions = new WeakMap<Value, Conversion>();
  private key: Bytes | undefined;
  private recentKeys: Bytes[] = [];
  private commandCount = 0;
  private touchedIndex = 0;
  private report: ((step: EncodingsStep) => void) | undefined;
  /** A command may look for the same field several times over, which is one step. */
  private lastScan: number | undefined;

  constructor({ workbench, key }: Setting) {
    this.workbench = workbench;
    this.takeInHand(key);
  }

  act(action: Action, report?: (step: EncodingsStep) => void): TypedReply | undefined {
    if (!('command' in action)) return undefined;
    this.commandCount++;
    this.takeInHand(this.workbench.keyOf(action.command));
    const { value } = this;
    const compactBytes = compactOf(value) && value?.memoryBytes;
    this.report = isBulk(action.command) ? undefined : report;
    this.lastScan = undefined;
    Listpack.observer = (listpack, step) => this.onListpack(listpack, step);
    Intset.observer = (intset, step) => this.onIntset(intset, step);
    Quicklist.observer = (list, step) => ('items' in step ? this.onNode(list, step) : this.onEdit(list, step));
    try {
      const reply = this.workbench.run(action.command);
      this.takeInHand(undefined);
      if (compactBytes && value && value === this.value && !compactOf(value)) {
        const conversion = this.conversionOf(value, compactBytes);
        this.conversions.set(value, conversion);
        report?.({ kind: 'convert', ...conversion });
      }
      return reply;
    } finally {
      Listpack.observer = Intset.observer = Quicklist.observer = undefined;
    }
  }

  picture(zoom: EncodingsZoom | undefined): EncodingsPicture {
    const { key, value, commandCount } = this;
    const isZoomed = zoom !== undefined && (zoom.commandCount ?? commandCount) === commandCount;
    const members = membersOf(value);
    return {
      commandCount,
      inHand: key === undefined ? undefined : this.labelOf(key),
      recent: this.recentKeys.map((other) => this.labelOf(other)),
      memoryBytes: value?.memoryBytes ?? 0,
      gauges: gaugesOf(value, members, this.workbench.server.config),
      handles: handlesOf(value, members),
      view: value && this.viewOf(value, isZoomed ? zoom : { index: this.touchedIndex }),
    };
  }

  private get value(): Value | undefined {
    return this.key === undefined ? undefined : this.workbench.valueOf(this.key);
  }

  private labelOf(key: Bytes): KeyLabel {
    const value = this.workbench.valueOf(key);
    return { key, name: previewText(key), type: value?.type ?? 'none', encoding: value?.encoding ?? '' };
  }

  /** With no key, the one in hand stays. */
  private takeInHand(key: Bytes | undefined): void {
    if (key !== undefined && key !== this.key) [this.key, this.touchedIndex] = [key, 0];
    const keys = new Set(this.key === undefined ? [] : [...this.recentKeys, this.key]);
    this.recentKeys = [...keys]
      .filter((other) => other === this.key || this.workbench.valueOf(other))
      .slice(-RECENT_KEYS);
    const compact = compactOf(this.value);
    if (compact instanceof Listpack) this.ziplists.set(compact, this.ziplistOf(compact));
    if (compact instanceof Quicklist) this.linkedLists.set(compact, this.linkedListOf(compact));
  }

  private ziplistOf(listpack: Listpack): Ziplist {
    return this.ziplists.get(listpack) ?? Ziplist.from(listpack);
  }

  private linkedListOf(quicklist: Quicklist): LinkedList {
    return this.linkedLists.get(quicklist) ?? LinkedList.from(quicklist.walkFrom('left'));
  }

  private viewOf(value: Value, zoom: EncodingsZoom): EncodingsPicture['view'] {
    if (value.type === 'string') return undefined;
    const compact = compactOf(value);
    if (compact === undefined) return { kind: 'converted', conversion: this.conversions.get(value) };
    if (compact instanceof Intset) return intsetView(compact, zoom);
    if (compact instanceof Quicklist) return quicklistView(compact, this.linkedListOf(compact), zoom);
    const ziplist = ziplistPicture(this.ziplistOf(compact), zoom);
    return { kind: 'listpack', listpack: listpackPicture(compact, zoom), ziplist };
  }

  private conversionOf(value: Value, fromBytes: number): Conversion {
    const [entries, other] = gaugesOf(value, membersOf(value), this.workbench.server.config);
    const isCrowded = entries !== undefined && entries.value > entries.limit;
    return { reason: isCrowded || !other ? 'entries' : other.measure, fromBytes, toBytes: value.memoryBytes };
  }

  private show(structure: Compact, index: number, step: EncodingsStep): void {
    if (structure !== compactOf(this.value)) return;
    this.touchedIndex = Math.max(0, index);
    this.report?.(step);
  }

  private onListpack(listpack: Listpack, step: ListpackStep): void {
    const ziplist = this.ziplists.get(listpack);
    if (!ziplist) return;
    const { index } = step;
    if (step.kind === 'scan') {
      const last = index < 0 ? listpack.length - 2 : index;
      if (index !== this.lastScan) this.show(listpack, last, { kind: 'scan', index, comparedCount: last / 2 + 1 });
      this.lastScan = index;
      return;
    }
    const { removedCount, added } = step;
    const showModel = (modelStep: ZiplistStep): void => this.show(listpack, modelStep.index, modelStep);
    this.lastScan = undefined;
    this.show(listpack, index, { kind: 'splice', index, removedCount, addedCount: added.length });
    if (removedCount > 0) ziplist.delete(index, removedCount, showModel);
    for (const [place, item] of added.entries()) ziplist.insert(index + place, item, showModel);
  }

  private onIntset(intset: Intset, step: IntsetStep): void {
    const { kind, index } = step;
    const probe = kind === 'probe' && {
      range: [step.low, step.high] as [number, number],
      other: String(intset.at(index)),
    };
    this.show(intset, index, { kind, index, item: String(step.item), ...probe });
  }

  /** An edit always follows, and leaves the same entry in view whether or not this was watched. */
  private onNode(quicklist: Quicklist, { kind, items }: NodeStep): void {
    if (!this.report || !this.linkedLists.has(quicklist)) return;
    const node = placedNodes(quicklist).find((placed) => placed.items === items);
    if (node) this.show(quicklist, node.firstItem, { kind, node: node.index });
  }

  private onEdit(quicklist: Quicklist, edit: ListEdit): void {
    const linked = this.linkedLists.get(quicklist);
    if (!linked) return;
    const lengthBefore = linked.length;
    if (edit.kind === 'remove-equal') linked.removeEqual(edit.item, edit.end, edit.limit);
    else if (edit.kind === 'remove') linked.remove(edit.index, edit.count);
    else {
      if (edit.kind === 'set') linked.remove(edit.index, 1);
      linked.insert(edit.index, edit.item);
    }
    if (edit.kind !== 'set' && linked.length === lengthBefore) return;
    const index = 'index' in edit ? edit.index : this.touchedIndex;
    const itemBytes = 'item' in edit ? linkedItemBytes(edit.item) : 0;
    this.show(quicklist, index, { kind: `list-${edit.kind}`, index, itemBytes });
  }
}
