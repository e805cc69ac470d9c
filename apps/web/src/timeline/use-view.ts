import { useEffect, useState } from 'react';
import { usePlayer } from '../player/store.ts';
import { clamp } from '../stage/geometry.ts';

/** The stretch of the run that the timeline shows. */
export interface View {
  fromMs: number;
  spanMs: number;
  /** Magnifies about that moment, by default the one on show. */
  zoom(factor: number, aboutMs?: number): void;
  pan(byMs: number): void;
}

export const SHORTEST_SPAN_MS = 20;
/** Where the playhead lands when the view turns a page to follow it. */
const LEAD_IN = 0.1;

export function useView(durationMs: number): View {
  const [wanted, setWanted] = useState({ fromMs: 0, spanMs: Number.POSITIVE_INFINITY });
  const spanMs = Math.min(wanted.spanMs, durationMs);
  const fromMs = clamp(wanted.fromMs, 0, durationMs - spanMs);
  useEffect(
    () =>
      usePlayer.subscribe(({ timeMs }, before) => {
        if (timeMs === before.timeMs || (timeMs >= fromMs && timeMs <= fromMs + spanMs) || spanMs === durationMs)
          return;
        setWanted({ fromMs: timeMs - spanMs * (timeMs > fromMs ? LEAD_IN : 1 - LEAD_IN), spanMs });
      }),
    [fromMs, spanMs, durationMs],
  );
  return {
    fromMs,
    spanMs,
    zoom(factor, aboutMs = usePlayer.getState().timeMs) {
      const nextMs = Math.max(spanMs / factor, SHORTEST_SPAN_MS);
      if (nextMs >= durationMs) setWanted({ fromMs: 0, spanMs: Number.POSITIVE_INFINITY });
      else setWanted({ fromMs: aboutMs - clamp((aboutMs - fromMs) / spanMs, 0, 1) * nextMs, spanMs: nextMs });
    },
    pan: (byMs) => setWanted({ ...wanted, fromMs: fromMs + byMs }),
  };
}
