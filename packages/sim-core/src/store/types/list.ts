import type { ValuePreview } from '../../events/node.ts';
import { OBJECT_BYTES } from '../memory.ts';
import { PREVIEW_ITEMS, previewText } from '../preview.ts';
import type { StoreSettings } from '../settings.ts';
import { Quicklist } from '../structures/quicklist.ts';

const QUICKLIST_BYTES = 40;
const NODE_BYTES = 40;

export class ListValue {
  readonly type = 'list';
  readonly encoding = 'quicklist';

  constructor(readonly items: Quicklist) {}

  /** A list keeps the node size that was set when it was made. */
  static empty(settings: StoreSettings): ListValue {
    return new ListValue(new Quicklist(settings['list-max-listpack-size']));
  }

  get size(): number {
    return this.items.length;
  }

  get memoryBytes(): number {
    return OBJECT_BYTES + QUICKLIST_BYTES + this.items.nodeCount * NODE_BYTES + this.items.byteLength;
  }

  copy(): ListValue {
    return new ListValue(this.items.clone());
  }

  preview(): ValuePreview {
    const { length } = this.items;
    const last = this.items.slice(Math.max(0, length - PREVIEW_ITEMS), PREVIEW_ITEMS);
    return { type: 'list', length, items: last.map(previewText) };
  }
}
