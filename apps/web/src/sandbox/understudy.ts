import type { Scenario } from '@slotscope/sim-core';
import { countUpTo } from '@slotscope/sim-core/view';
import { usePlayer } from '../player/store.ts';
import { checkScenario } from '../simulation/check.ts';
import { HeadStart } from '../simulation/head-start.ts';
import { roomAfter } from './future.ts';
import { useSandbox } from './store.ts';

/** A past with fewer events is simulated again before anyone notices. */
const LONG_PAST_EVENTS = 20_000;
/** So that a small step back does not make it start again. */
const BEHIND_MS = 15_000;
/** It takes no core from someone who is scrubbing. */
const STILL_FOR_MS = 300;
/** During playback it goes in short strides, which leaves the cores to the frames. */
const PLAYBACK = { everyMs: 500, strideMs: 10_000 };

let understudy: HeadStart | undefined;

/** Gives up the head start to a run of `scenario`, if it can be one. */
export function takeHeadStart(scenario: Scenario): HeadStart | undefined {
  const taken = understudy?.suits(scenario) ? understudy : undefined;
  if (taken) understudy = undefined;
  return taken;
}

/** Keeps a second run just behind the moment on show, for the next action to go on from. Returns what stops that. */
export function keepUnderstudy(): () => void {
  const stopped = new AbortController();
  let timer: number | undefined;
  const follow = (): void => {
    timer = undefined;
    // Without it, a fork is only slower.
    catchUp(stopped.signal).catch(dismiss);
  };
  const stopListening = usePlayer.subscribe((player, before) => {
    if (player.playing && before.playing && timer !== undefined) return;
    clearTimeout(timer);
    timer = window.setTimeout(follow, player.playing ? PLAYBACK.everyMs : STILL_FOR_MS);
  });
  timer = window.setTimeout(follow, STILL_FOR_MS);
  return () => {
    stopped.abort();
    stopListening();
    clearTimeout(timer);
    dismiss();
  };
}

async function catchUp(stopped: AbortSignal): Promise<void> {
  const { text, scenario, progress } = useSandbox.getState();
  const { recording, timeMs, playing } = usePlayer.getState();
  if (!scenario || progress !== null || !recording?.batchHashes.length) return;
  if (countUpTo(recording.history.events, ({ at }) => at, timeMs) < LONG_PAST_EVENTS) return;
  const room = roomAfter(timeMs, scenario);
  const next = room.length > 0 ? await checkScenario(text, room) : { scenario };
  if ('problems' in next || stopped.aborted) return;
  if (!understudy?.suits(next.scenario, timeMs)) dismiss();
  understudy ??= new HeadStart(next.scenario, recording);
  understudy.approach(next.scenario, timeMs - BEHIND_MS, playing ? PLAYBACK.strideMs : Infinity);
}

function dismiss(): void {
  understudy?.drop();
  understudy = undefined;
}
