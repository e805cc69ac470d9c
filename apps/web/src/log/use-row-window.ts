import { type RefCallback, type UIEvent, useCallback, useRef, useState } from 'react';
import { useSize } from '../shell/use-size.ts';

/** Browsers cap an element's height, some at 17 million pixels, which a million rows exceed. */
const TALLEST_PX = 8_000_000;

interface RowWindow {
  scroller: { ref: RefCallback<HTMLElement>; onScroll(event: UIEvent): void };
  /** The height to give the scroller's content. */
  spacerPx: number;
  viewPx: number;
  first: number;
  count: number;
  /** How much of the first row is scrolled out of view. */
  shiftPx: number;
  /** Brings a row into view: to the middle, unless it is just beyond an edge. */
  reveal(row: number): void;
}

/** Which rows of a list are in view. Where the list is too tall, the scroll bar is scaled to it. */
export function useRowWindow(rowCount: number, rowPx: number): RowWindow {
  const element = useRef<HTMLElement>(null);
  const [observe, { height: viewPx }] = useSize();
  const [scrollPx, setScrollPx] = useState(0);
  const listPx = rowCount * rowPx;
  const spacerPx = Math.min(listPx, TALLEST_PX);
  const scale = listPx > spacerPx ? (listPx - viewPx) / (spacerPx - viewPx) : 1;
  const topPx = Math.max(0, Math.min(scrollPx * scale, listPx - viewPx));

  const ref = useCallback<RefCallback<HTMLElement>>(
    (scroller) => {
      element.current = scroller;
      return observe(scroller);
    },
    [observe],
  );
  const reveal = useCallback(
    (row: number) => {
      const scroller = element.current;
      if (!scroller || viewPx === 0) return;
      const inViewPx = row * rowPx - scroller.scrollTop * scale;
      const beyondPx = inViewPx - Math.max(0, Math.min(inViewPx, viewPx - rowPx));
      scroller.scrollTop += (Math.abs(beyondPx) > 2 * rowPx ? inViewPx - viewPx / 2 : beyondPx) / scale;
      setScrollPx(scroller.scrollTop);
    },
    [rowPx, scale, viewPx],
  );
  return {
    scroller: { ref, onScroll: ({ currentTarget }) => setScrollPx(currentTarget.scrollTop) },
    spacerPx,
    viewPx,
    first: Math.floor(topPx / rowPx),
    count: Math.ceil(viewPx / rowPx) + 1,
    shiftPx: topPx % rowPx,
    reveal,
  };
}
