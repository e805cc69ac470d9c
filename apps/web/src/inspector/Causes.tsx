import type { TraceEvent } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useRecording } from '../player/hooks.ts';
import { seek } from '../player/store.ts';
import { describeEvent } from '../wording/event.ts';
import { formatMoment } from '../wording/format.ts';

/** A lock renewed for a minute has every renewal behind it, and the nearest ones say it all. */
const MOST_CAUSES = 6;

/** Events in plain words, each a link to its moment. */
export function Causes({ events }: { events: readonly TraceEvent[] }): ReactElement {
  const { flights } = useRecording();
  const worded = events.map((event) => ({ event, text: describeEvent(event, flights) })).filter(({ text }) => text);
  return (
    <ol className="causes">
      {worded.slice(0, MOST_CAUSES).map(({ event, text }) => (
        <li key={event.id}>
          <button type="button" onClick={() => seek(event.at)}>
            ← {text} <span className="muted">{formatMoment(event.at)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
