import { Listpack } from '../../store/structures/listpack.ts';
import type { Quicklist } from '../../store/structures/quicklist.ts';
import { type LinkedList, linkedItemBytes } from './linked-list.ts';
import { listpackPicture, pageAround, shortText, spanOf } from './packed-views.ts';
import type { EncodingsZoom, QuicklistView } from './picture.ts';

const NODES_IN_VIEW = 5;
const TEXTS_PER_NODE = 5;
const ENTRIES_IN_VIEW = 4;
const LINKS_IN_VIEW = 10;

export function placedNodes(quicklist: Quicklist): { index: number; firstItem: number; items: Listpack }[] {
  let end = 0;
  return Array.from(quicklist.listpacks(), (items, index) => {
    end += items.length;
    return { index, firstItem: end - items.length, items };
  });
}

export function quicklistView(quicklist: Quicklist, linked: LinkedList, zoom: EncodingsZoom): QuicklistView {
  const { length, fill, nodeLimitBytes } = quicklist;
  const all = placedNodes(quicklist);
  const itemIndex = (all[zoom.node ?? 0]?.firstItem ?? 0) + zoom.index;
  // A list is empty for one step, before its key is deleted.
  const open = all.findLast(({ firstItem }) => firstItem <= itemIndex) ?? {
    index: 0,
    firstItem: 0,
    items: new Listpack(),
  };
  const sizes = all.map(({ items }) => items.byteLength);
  const span = spanOf(sizes, open.index, NODES_IN_VIEW);
  const nodes = all.slice(span.first, span.end).map(({ index, firstItem, items }) => {
    const texts = items.slice(0, items.length > TEXTS_PER_NODE ? 1 : TEXTS_PER_NODE).map(shortText);
    return { index, firstItem, count: items.length, byteLength: items.byteLength, texts };
  });
  const listpack = listpackPicture(open.items, { ...zoom, index: itemIndex - open.firstItem }, ENTRIES_IN_VIEW);
  const [firstLink] = pageAround(itemIndex, linked.length, LINKS_IN_VIEW);
  const links = linked
    .slice(firstLink, LINKS_IN_VIEW)
    .map((item, place) => ({ index: firstLink + place, text: shortText(item), bytes: linkedItemBytes(item) }));
  return {
    kind: 'quicklist',
    length,
    fill,
    nodeLimitBytes,
    span,
    nodes,
    open: { node: open.index, firstItem: open.firstItem, listpack },
    linked: { length: linked.length, memoryBytes: linked.memoryBytes, links },
  };
}
