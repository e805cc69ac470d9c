import type { Scenario } from '@slotscope/sim-core';
import { create } from 'zustand';
import type { Words } from '../i18n/words.ts';

/** A future that was watched and then left behind. Its run is made again when it is wanted. */
export interface Branch {
  id: number;
  text: string;
}

interface SandboxState {
  /** The scenario on show, as YAML. Everything that the reader does is a change to this text. */
  text: string;
  /** What `text` means. Null until the first run is ready. */
  scenario: Scenario | null;
  /** Earlier texts, and undone ones; the nearest is last. */
  undone: readonly string[];
  earlier: readonly string[];
  /** Oldest first. */
  branches: readonly Branch[];
  /** The latest moment of this run that the reader has been to. Acting before it is acting in the past. */
  seenMs: number;
  /** The share of a new run that is done, while one is being made. */
  progress: number | null;
  /** Why the last change was refused. */
  trouble: Words | null;
}

export const useSandbox = create<SandboxState>(() => ({
  text: '',
  scenario: null,
  undone: [],
  earlier: [],
  branches: [],
  seenMs: 0,
  progress: null,
  trouble: null,
}));

export function useScenario(): Scenario {
  const scenario = useSandbox((sandbox) => sandbox.scenario);
  if (!scenario) throw new Error('no scenario is open');
  return scenario;
}

export function reportTrouble(trouble: Words): void {
  useSandbox.setState({ trouble });
}
