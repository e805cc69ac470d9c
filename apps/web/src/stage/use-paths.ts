import { countUpTo, type Flight, type Scene } from '@slotscope/sim-core/view';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording, useScene } from '../player/hooks.ts';
import { useSelectedMessage, useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { perObject } from '../shell/per-object.ts';
import { flightById } from '../wording/event.ts';
import { broadcastsOf, countSent, type FlightPath, PathPlanner } from './flight-paths.ts';
import type { Box } from './geometry.ts';
import type { Layout } from './layout.ts';

const NO_FLIGHTS: readonly Flight[] = [];

const keyedFlightsOf = perObject((scenes: readonly Scene[]) =>
  scenes.flatMap(({ flights }) =>
    flights.filter(({ request, traffic }) => request?.key !== undefined && traffic !== 'pubsub'),
  ),
);

/** The request for the key that the story was last about. */
export function useLastRequest(timeMs: number): Flight['request'] {
  const flights = keyedFlightsOf(useRecording().scenes);
  return flights[countUpTo(flights, ({ sentAt }) => sentAt, timeMs) - 1]?.request;
}

/** The messages on the stage, each with its path and the place of its label. */
export function usePaths(layout: Layout, obstacles: readonly Box[]): FlightPath[] {
  const { t } = useTranslation();
  const hidden = useSelection((selection) => selection.hiddenTraffic);
  const broadcasts = broadcastsOf(useFlightsInFocus());
  // Labels are worded outside React, and `t` changes with the language.
  const planner = useMemo(() => new PathPlanner(broadcasts, layout, obstacles), [broadcasts, layout, obstacles, t]);
  const sent = usePlayer(({ timeMs }) => countSent(broadcasts, timeMs));
  return useMemo(
    () => planner.pathsAfter(sent).filter(({ flight }) => !hidden.includes(flight.traffic)),
    [planner, sent, hidden],
  );
}

/** The scene's messages, unless the reader has picked one from the background since it ended. */
function useFlightsInFocus(): readonly Flight[] {
  const scene = useScene();
  const picked = flightById(useRecording().flights, useSelectedMessage() ?? -1);
  const isSent = usePlayer(({ timeMs }) => picked !== undefined && picked.sentAt <= timeMs);
  return useMemo(
    () =>
      picked && isSent && !picked.inFocus && picked.sentAt >= (scene?.startMs ?? 0)
        ? [picked]
        : (scene?.flights ?? NO_FLIGHTS),
    [picked, isSent, scene],
  );
}
