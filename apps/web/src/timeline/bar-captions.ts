import { fitStatus, textWidth } from '../stage/text-width.ts';
import type { Stretch } from './mark-captions.ts';

/** Allows for the sans face being narrower than `textWidth` assumes. */
export const TEXT_SIZE = 10.5;
export const INSET = 8;
const GAP = 6;

/** For words too long for their bar: before it if they fit there, or else wherever there is most room, shortened to fit. */
export function captionShortBar(
  { text, short }: { text: string; short?: string },
  [left, right]: Stretch,
  [start, end]: Stretch,
): { place: string; x: number; text: string } {
  const before = { place: 'before', x: left - GAP, room: left - start - 2 * GAP };
  const inside = { place: 'inside', x: left + INSET, room: right - left - INSET - GAP };
  const after = { place: 'after', x: right + GAP, room: end - right - GAP };
  const roomiest = [before, inside, after].reduce((best, next) => (next.room > best.room ? next : best));
  const { place, x, room } = before.room >= textWidth(text, TEXT_SIZE) ? before : roomiest;
  return { place, x, text: fitStatus({ text, short }, TEXT_SIZE, room) };
}
