import type { LockKind } from '@slotscope/sim-core/view';
import { create } from 'zustand';
import { useSelection } from '../player/selection.ts';
import { act } from '../sandbox/changes.ts';

/** What the lock form can work with. */
export type Tool = LockKind | 'multi' | 'latch' | 'limiter';

/** What is filled in on the Act panel, which outlasts a visit to another tab. A host that is not there gives way to a default. */
interface Choices {
  host?: string;
  peer?: string;
  app?: string;
  /** How long a fault lasts. Zero is until it is undone. */
  forMs: number;
  latencyMs: number;
  skewMs: number;
  tool: Tool;
  /** The names that the reader has typed, by the usual one that each replaces. */
  names: Record<string, string>;
  permits: number;
  count: number;
  rate: number;
  perSeconds: number;
  holdSeconds?: number;
  leaseSeconds?: number;
  waitSeconds?: number;
  carriesOn: boolean;
}

export const useChoices = create<Choices>(() => ({
  forMs: 0,
  latencyMs: 200,
  skewMs: 40_000,
  tool: 'reentrant',
  names: {},
  permits: 2,
  count: 2,
  rate: 1,
  perSeconds: 5,
  carriesOn: false,
}));

export function choose(choices: Partial<Choices>): void {
  useChoices.setState(choices);
}

useSelection.subscribe(({ selection }, before) => {
  if (selection !== before.selection && selection && 'host' in selection)
    choose({ host: selection.host, peer: undefined });
});

/** Adds a fault that lasts as long as the reader has chosen. */
export function inflict(fault: Record<string, unknown>): void {
  const { forMs } = useChoices.getState();
  void act({ ...fault, for: writtenSeconds(forMs / 1000 || undefined) });
}

export function writtenSeconds(seconds: number | undefined): string | undefined {
  return seconds === undefined ? undefined : `${Number(seconds.toFixed(6))}s`;
}
