import { create } from 'zustand';
import { playUntil } from '../player/playback.ts';
import { usePlayer } from '../player/store.ts';
import { act } from '../sandbox/changes.ts';
import { useSandbox } from '../sandbox/store.ts';
import { perObject } from '../shell/per-object.ts';
import type { Recording } from '../simulation/recording.ts';
import { Transcript } from './transcript.ts';

/** An answer that takes longer is not played to, so that the reader can act while the command waits. */
const LONGEST_WAIT_MS = 500;
/** Played on top, so that a write reaches the replicas, and the next command has a scene of its own. */
const GLANCE_MS = 100;

/** It outlasts the console's tab. */
interface ConsoleState {
  target: string | undefined;
  draft: string;
  /** What was entered, oldest first, even if it has since been undone. */
  entered: readonly string[];
}

export const useConsole = create<ConsoleState>(() => ({ target: undefined, draft: '', entered: [] }));

export const transcriptOf = perObject(
  ({ history }: Recording) => new Transcript(useSandbox.getState().scenario?.steps ?? [], history.events),
);

let sending = Promise.resolve(true);

/** Sends each in turn, since its connection depends on those before it. Resolves to whether all became steps. */
export function send(commands: readonly { host: string; command: string }[]): Promise<boolean> {
  sending = sending.then(async () => {
    for (const { host, command } of commands) if (!(await sendOne(host, command))) return false;
    return true;
  });
  return sending;
}

async function sendOne(host: string, command: string): Promise<boolean> {
  const { recording, timeMs, untilMs } = usePlayer.getState();
  if (!recording) return false;
  const before = transcriptOf(recording);
  const { connection } = before.connectionFor(host, Math.ceil(Math.max(timeMs, untilMs ?? 0)), command);
  const target = before.addresses.has(host) ? { node: host, ...(connection && { connection }) } : { app: host };
  const acted = await act({ ...target, command });
  if (!acted) return false;
  if (usePlayer.getState().playing) return true;
  const { entries } = transcriptOf(acted.recording);
  const exchange = entries.find((entry) => 'command' in entry && entry.event.step === acted.step);
  const answerMs = (exchange && 'end' in exchange ? exchange.end?.at : undefined) ?? Number.POSITIVE_INFINITY;
  playUntil((answerMs - acted.atMs > LONGEST_WAIT_MS ? acted.atMs : answerMs) + GLANCE_MS);
  return true;
}
