import { type RefObject, useRef, useState } from 'react';
import { useFrame } from '../player/hooks.ts';
import { type Sheet, yOf } from './sheet.ts';

/** Browsers cannot scroll through much more. A taller sheet moves faster than its scrollbar. */
const TALLEST_TRACK = 8_000_000;
/** The drawn part moves in steps of this, and reaches this far past the view. */
const STEP = 240;
const EDGE = 24;

interface SheetWindow {
  scroller: RefObject<HTMLDivElement | null>;
  /** The element that holds the drawn part. It is told where the cursor is, as `--cursor`. */
  pane: RefObject<HTMLDivElement | null>;
  trackHeight: number;
  top: number;
  bottom: number;
  onScroll(): void;
  /** Scrolls to that height on the sheet, unless it is in view. */
  reveal(y: number): void;
  viewTop(): number;
}

/** Which part of a sheet to draw, as the reader scrolls and as time moves on. */
export function useWindow(sheet: Sheet, viewHeight: number): SheetWindow {
  const scroller = useRef<HTMLDivElement>(null);
  const pane = useRef<HTMLDivElement>(null);
  const followed = useRef<{ sheet: Sheet; timeMs: number }>(null);
  const [top, setTop] = useState(0);
  const trackHeight = Math.min(sheet.height, TALLEST_TRACK);
  const gearing = sheet.height > trackHeight ? (sheet.height - viewHeight) / (trackHeight - viewHeight) : 1;

  const viewTop = (): number => (scroller.current?.scrollTop ?? 0) * gearing;
  const onScroll = (): void => {
    setTop(Math.max(0, Math.floor(viewTop() / STEP) - 1) * STEP);
    pane.current?.style.setProperty('top', `${top - viewTop() + viewTop() / gearing}px`);
  };
  const reveal = (y: number): void => {
    const isInView = y >= viewTop() + EDGE && y <= viewTop() + viewHeight - EDGE;
    if (!isInView) scroller.current?.scrollTo({ top: (y - viewHeight / 2) / gearing });
    onScroll();
  };
  useFrame((timeMs) => {
    const y = yOf(sheet, timeMs);
    pane.current?.style.setProperty('--cursor', `${Math.max(-EDGE, Math.min(y - top, viewHeight + 4 * STEP))}px`);
    if (viewHeight <= 0) return;
    if (followed.current?.sheet === sheet && followed.current.timeMs === timeMs) onScroll();
    else reveal(y);
    followed.current = { sheet, timeMs };
  });
  const bottom = Math.max(top, Math.min(top + viewHeight + 3 * STEP, Math.max(sheet.height, viewHeight)));
  return { scroller, pane, trackHeight, top, bottom, onScroll, reveal, viewTop };
}
