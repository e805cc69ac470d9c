import type { ReactElement } from 'react';
import { useRecording } from '../player/hooks.ts';
import { fitText, textWidth } from '../stage/text-width.ts';
import { type Columns, FONT_SIZE, GUTTER } from './columns.ts';
import { noteText } from './note-text.ts';
import type { Note } from './notes.ts';

const PADDING = 4;
const EDGE = 4;
const WIDEST = 560;

/** On its host's lifeline, or across them all if it has no host. */
export function NoteBox({ note, columns, y }: { note: Note; columns: Columns; y: number }): ReactElement {
  const room = columns.width - GUTTER - EDGE;
  const text = fitText(noteText(note, useRecording().flights), FONT_SIZE, Math.min(room, WIDEST) - 2 * PADDING);
  const hostX = columns.xs.get(note.host ?? '');
  const width = hostX === undefined ? room : textWidth(text, FONT_SIZE) + 2 * PADDING;
  const x = Math.max(GUTTER, Math.min((hostX ?? 0) - width / 2, GUTTER + room - width));
  return (
    <g className={`note ${note.tone} ${note.violation ? 'violation' : ''}`}>
      <rect className="target" x={x} y={y - 10} width={width} height={20} rx={5} />
      {hostX !== undefined && <path d={`M${hostX - 4} ${y + 10}l4 4 4-4z`} />}
      <text x={x + Math.min(width, WIDEST * 1.5) / 2} y={y}>
        {text}
      </text>
    </g>
  );
}
