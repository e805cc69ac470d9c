import { countUpTo, type Scene, type World } from '@slotscope/sim-core/view';
import { createContext, use, useLayoutEffect, useMemo } from 'react';
import type { Recording } from '../simulation/recording.ts';
import { usePlayer } from './store.ts';

/** How long a scene's paths stay on the stage after its last message, in virtual time. */
const SCENE_LINGERS_MS = 3500;
/** How often figures that change all the time are refreshed during playback, in wall time. */
const COARSE_TICK_MS = 250;
const FASTEST_FOLLOWED_SPEED = 8;

export const RecordingContext = createContext<Recording | null>(null);

export function useRecording(): Recording {
  const recording = use(RecordingContext);
  if (!recording) throw new Error('no run is loaded');
  return recording;
}

/** False while only the start of the run on show is ready. */
export function useIsWhole(): boolean {
  return usePlayer(({ recording }) => recording?.readyMs === recording?.durationMs);
}

/** Calls `draw` after each render and whenever time moves, without rendering again. */
export function useFrame(draw: (timeMs: number) => void): void {
  useLayoutEffect(() => {
    draw(usePlayer.getState().timeMs);
    return usePlayer.subscribe(({ timeMs, pacing }, before) => {
      if (timeMs !== before.timeMs || pacing !== before.pacing) draw(timeMs);
    });
  });
}

type Clock = Pick<ReturnType<typeof usePlayer.getState>, 'timeMs' | 'playing' | 'pacing'>;

function lastTickMs({ timeMs, playing, pacing }: Clock): number {
  return playing ? pacing.toVirtualMs(Math.floor(pacing.toWallMs(timeMs) / COARSE_TICK_MS) * COARSE_TICK_MS) : timeMs;
}

/** When time is rushed, something changes in every frame, and no eye follows it: React then renders only on ticks. */
function renderedMs(clock: Clock): number {
  const { timeMs, pacing } = clock;
  const tickMs = lastTickMs(clock);
  const isRushed = Math.min(pacing.speedAt(tickMs), pacing.speedAt(timeMs)) > FASTEST_FOLLOWED_SPEED;
  return isRushed ? tickMs : timeMs;
}

/** Exact when paused; during playback, the last moment at which the stage changed. */
export function useChangeTime(): number {
  const { changesMs } = useRecording();
  return usePlayer((clock) =>
    clock.playing ? (changesMs[countUpTo(changesMs, Number, renderedMs(clock)) - 1] ?? 0) : clock.timeMs,
  );
}

/** Exact when paused; during playback it moves a few times a second, and at every change on the stage. */
export function useCoarseTime(): number {
  return Math.max(useChangeTime(), usePlayer(lastTickMs));
}

export function useWorldAt(timeMs: number): World {
  const { history } = useRecording();
  return useMemo(() => history.worldAt(timeMs), [history, timeMs]);
}

export function useScene(): Scene | undefined {
  const { scenes } = useRecording();
  return usePlayer((clock) => {
    const timeMs = renderedMs(clock);
    const scene = scenes[countUpTo(scenes, ({ startMs }) => startMs, timeMs) - 1];
    return scene && timeMs <= scene.endMs + SCENE_LINGERS_MS ? scene : undefined;
  });
}
