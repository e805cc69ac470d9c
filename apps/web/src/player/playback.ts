import { nextPauseMs, seek, usePlayer } from './store.ts';

/** Frames stop in a hidden tab, and the story should wait there rather than leap ahead. */
const LONGEST_FRAME_MS = 250;

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Moves time on while the player is playing. No frame is requested while it is paused. */
export function startPlayback(): void {
  let frame = 0;
  let previousMs = 0;
  const advance = (): void => {
    const state = usePlayer.getState();
    const elapsedMs = Math.min(performance.now() - previousMs, LONGEST_FRAME_MS);
    previousMs = performance.now();
    frame = requestAnimationFrame(advance);
    const timeMs = state.pacing.toVirtualMs(state.pacing.toWallMs(state.timeMs) + elapsedMs);
    const pauseMs = nextPauseMs(state);
    if (timeMs >= pauseMs) seek(pauseMs);
    else usePlayer.setState({ timeMs });
  };
  usePlayer.subscribe(({ playing }, before) => {
    if (playing === before.playing) return;
    cancelAnimationFrame(frame);
    previousMs = performance.now();
    if (playing) frame = requestAnimationFrame(advance);
  });
}

/** Plays up to that moment and pauses there, or goes straight there if motion is unwelcome. */
export function playUntil(timeMs: number): void {
  if (reducedMotion.matches) seek(timeMs);
  else usePlayer.setState({ playing: true, untilMs: timeMs });
}

/** Plays up to the next pause, or goes straight there if already on the way or if motion is unwelcome. */
export function playToNextPause(): void {
  if (usePlayer.getState().playing || reducedMotion.matches) seek(nextPauseMs());
  else usePlayer.setState({ playing: true });
}
