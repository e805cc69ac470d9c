import { create } from 'zustand';
import type { Recording } from '../simulation/recording.ts';
import { autoPacing, fixedPacing, type Pacing, type Speed } from './pacing.ts';

interface PlayerState {
  recording: Recording | null;
  /** Changes on every frame of playback: select something coarser, or draw through `useFrame`. */
  timeMs: number;
  playing: boolean;
  speed: Speed;
  pacing: Pacing;
  /** Playback stops by itself at each of these. */
  pausesMs: readonly number[];
  /** Playback also stops here, once. */
  untilMs: number | null;
  /** Nothing later can be reached or is shown. */
  horizonMs: number;
}

export const usePlayer = create<PlayerState>(() => ({
  recording: null,
  timeMs: 0,
  playing: false,
  speed: 'auto',
  pacing: fixedPacing(1),
  pausesMs: [],
  untilMs: null,
  horizonMs: 0,
}));

function pacingOf(recording: Recording | null, speed: Speed): Pacing {
  return speed === 'auto' ? autoPacing(recording?.scenes ?? [], recording?.durationMs ?? 1) : fixedPacing(speed);
}

export function load(recording: Recording, pausesMs: readonly number[], timeMs: number): void {
  usePlayer.setState(({ speed }) => ({
    recording,
    pausesMs,
    timeMs,
    playing: false,
    untilMs: null,
    horizonMs: recording.readyMs,
    pacing: pacingOf(recording, speed),
  }));
}

/** Puts a whole run in place of its start, and plays on. */
export function extend(recording: Recording): void {
  usePlayer.setState(({ speed }) => ({ recording, horizonMs: recording.readyMs, pacing: pacingOf(recording, speed) }));
}

export function setSpeed(speed: Speed): void {
  usePlayer.setState(({ recording }) => ({ speed, pacing: pacingOf(recording, speed) }));
}

export function seek(timeMs: number): void {
  usePlayer.setState(({ horizonMs }) => ({
    timeMs: Math.max(0, Math.min(timeMs, horizonMs)),
    playing: false,
    untilMs: null,
  }));
}

/** At the very end, playing starts over. */
export function togglePlaying(): void {
  usePlayer.setState(({ playing, timeMs, horizonMs, recording }) =>
    timeMs === recording?.durationMs ? { timeMs: 0, playing: true } : { playing: !playing && timeMs < horizonMs },
  );
}

export function stepEvent(direction: 'back' | 'forward'): void {
  const { recording, timeMs } = usePlayer.getState();
  const stopsMs = recording?.stopsMs ?? [];
  const stopMs = direction === 'back' ? stopsMs.findLast((ms) => ms < timeMs) : stopsMs.find((ms) => ms > timeMs);
  seek(stopMs ?? timeMs);
}

export function nextPauseMs({ pausesMs, untilMs, timeMs, horizonMs }: PlayerState = usePlayer.getState()): number {
  return Math.min(pausesMs.find((ms) => ms > timeMs) ?? horizonMs, untilMs ?? horizonMs, horizonMs);
}
