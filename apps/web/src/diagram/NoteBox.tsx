import { countUpTo } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useRecording } from '../player/hooks.ts';
import { type Columns, FONT_SIZE, GUTTER } from './columns.ts';
import { noteText } from './note-text.ts';
import type { Note } from './notes.ts';

const PADDING = 7;
const EDGE = 4;
const WIDEST = 720;
const LONGEST_TEXT = 200;

const ruler = new OffscreenCanvas(1, 1).getContext('2d');
/** Half a word would not be found in the note's name, by which voice control picks it. */
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Notes are sentences, for which the stage's monospace estimate would waste a fifth of a phone's width. */
function fit(words: string, weight: number, maxWidth: number): { text: string; width: number } {
  if (ruler) ruler.font = `${weight} ${FONT_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  const widthOf = (text: string): number => ruler?.measureText(text).width ?? maxWidth;
  const pieces = Array.from(segmenter.segment(words.slice(0, LONGEST_TEXT)), ({ segment }) => segment);
  const cutAt = (length: number): string => `${pieces.slice(0, length).join('').trimEnd()}…`;
  const longest = (): number => countUpTo([...pieces.keys()], (length) => widthOf(cutAt(length)), maxWidth) - 1;
  const text = words.length <= LONGEST_TEXT && widthOf(words) <= maxWidth ? words : cutAt(longest());
  return { text, width: widthOf(text) };
}

/** On its host's lifeline, or across them all if it has no host. */
export function NoteBox({ note, columns, y }: { note: Note; columns: Columns; y: number }): ReactElement {
  const room = columns.width - GUTTER - EDGE;
  const words = noteText(note, useRecording().flights);
  const { text, width: textWidth } = fit(words, note.violation ? 650 : 400, Math.min(room, WIDEST) - 2 * PADDING);
  const hostX = columns.xs.get(note.host ?? '');
  const width = hostX === undefined ? room : textWidth + 2 * PADDING;
  const x = Math.max(GUTTER, Math.min((hostX ?? 0) - width / 2, GUTTER + room - width));
  return (
    <g className={`note ${note.tone} ${note.violation ? 'violation' : ''}`}>
      <rect className="target" x={x} y={y - 10} width={width} height={20} rx={5} />
      {hostX !== undefined && <path d={`M${hostX - 4} ${y + 10}l4 4 4-4z`} />}
      <text x={x + Math.min(width, WIDEST + 2 * GUTTER) / 2} y={y}>
        {text}
      </text>
    </g>
  );
}
