import type { Scenario } from '@slotscope/sim-core';
import { isHandMade, LOCK_KINDS, type TraceEvent } from '@slotscope/sim-core/view';
import { act } from '../sandbox/changes.ts';
import { useSandbox } from '../sandbox/store.ts';
import { actAndShow } from './act-and-show.ts';
import { choose, type Tool, useChoices, writtenSeconds } from './choices.ts';

/** Longer than a failover at Redis's defaults, so that there is time to make one. */
export const USUAL_HOLD_SECONDS = 60;
const LONGEST_SHOWN_MS = 2000;
const LOCK_OUTCOMES = ['hold.began', 'lock.waiting', 'lock.gave-up'];

/** Tools whose keys are laid out differently cannot share a name. */
const USUAL_NAMES: Partial<Record<Tool, string>> = {
  read: 'lock:prices',
  write: 'lock:prices',
  multi: 'lock:stock, lock:order',
  semaphore: 'printers',
  latch: 'ready',
  limiter: 'api',
};

const usualName = (tool: Tool): string => USUAL_NAMES[tool] ?? 'lock:stock';

export function toolsFor(scenario: Scenario | null | undefined): Tool[] {
  const kinds = LOCK_KINDS.filter((kind) => kind !== 'redlock' || scenario?.topology.kind === 'independent');
  const locks = kinds.filter((kind) => kind !== 'semaphore' && !isHandMade(kind));
  return [...locks, 'multi', 'semaphore', 'latch', 'limiter', ...kinds.filter(isHandMade)];
}

/** A tool that the topology no longer allows gives way to the plain lock. */
export function chosenTool(): { tool: Tool; name: string } {
  const { tool: wanted, names } = useChoices.getState();
  const tool = toolsFor(useSandbox.getState().scenario).includes(wanted) ? wanted : 'reentrant';
  return { tool, name: names[usualName(tool)] ?? usualName(tool) };
}

export function rename(tool: Tool, name: string): void {
  choose({ names: { ...useChoices.getState().names, [usualName(tool)]: name } });
}

/** A MultiLock's names are typed with commas between them, in either language's form. */
export function namesIn(tool: Tool, text: string): string[] {
  return (tool === 'multi' ? text.split(/[,，、]/) : [text]).map((name) => name.trim()).filter(Boolean);
}

/** Takes the lock or the permit that the Act panel describes, or waits at its latch. */
export function applyTool(app: string): void {
  const { tool, name } = chosenTool();
  const { holdSeconds = USUAL_HOLD_SECONDS, leaseSeconds, waitSeconds, ...choices } = useChoices.getState();
  const [hold, lease, wait, per] = [holdSeconds, leaseSeconds, waitSeconds, choices.perSeconds].map(writtenSeconds);
  if (tool === 'latch') synchronize(app, { latch: name, wait });
  else if (tool === 'limiter') synchronize(app, { limiter: name, rate: choices.rate, per, wait });
  else {
    const locks = namesIn(tool, name);
    const kind = tool === 'reentrant' || tool === 'multi' ? undefined : tool;
    const own =
      tool === 'semaphore'
        ? { permits: choices.permits }
        : { onLost: choices.carriesOn && !isHandMade(tool) ? 'ignore' : undefined };
    const isOutcome = (event: TraceEvent): boolean =>
      LOCK_OUTCOMES.includes(event.type) && 'lock' in event && event.app === app && locks.includes(event.lock);
    void actAndShow(
      { app, lock: tool === 'multi' ? locks : name, kind, hold, lease, wait, ...own },
      isOutcome,
      LONGEST_SHOWN_MS,
    );
  }
}

export function synchronize(app: string, step: Record<string, unknown>): void {
  void actAndShow({ app, ...step }, (event) => 'task' in event && event.app === app, LONGEST_SHOWN_MS);
}

export function startTraffic(app: string): void {
  void act({ app, traffic: { keys: 100, writes: 0.5 }, every: '100ms' });
}
