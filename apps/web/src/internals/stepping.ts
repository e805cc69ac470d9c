import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Stepping } from '../shell/Shortcuts.tsx';
import type { Session } from './session.ts';

/** An operation plays in about this long, unless its steps would be too slow to bear or too quick to see. */
const PLAYING_MS = 8000;
const [SHORTEST_STEP_MS, LONGEST_STEP_MS] = [60, 1100];

let onShow: Session | undefined;

export const STEPPING_KEYS: Stepping = {
  play: () => onShow?.togglePlaying(),
  back: () => onShow?.step(-1),
  forward: () => onShow?.step(1),
  start: () => onShow?.seek(0),
  end: () => onShow?.seek(Infinity),
};

/** Plays the session's frames, and gives it the keys, while it is on show. */
export function useStepping(session: Session): void {
  const { frame, replay, isPlaying } = useStore(session.store);
  useEffect(() => {
    onShow = session;
    return () => {
      onShow = undefined;
    };
  }, [session]);
  useEffect(() => {
    if (!isPlaying || !replay) return;
    const stepMs = Math.max(SHORTEST_STEP_MS, Math.min(LONGEST_STEP_MS, PLAYING_MS / replay.frames.length));
    const timer = setTimeout(() => session.seek(frame + 1, true), stepMs);
    return () => clearTimeout(timer);
  }, [session, replay, frame, isPlaying]);
}
