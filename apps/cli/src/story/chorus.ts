import { listWith, plural } from '@slotscope/sim-core/scenario';
import type { Beat } from './beat.ts';

const MOST_NAMES = 6;
/** After this long a silence, the same words belong to another episode. */
const LONGEST_GAP_MS = 10_000;

export function clock(ms: number): string {
  return `${(ms / 1000).toFixed(3)} s`;
}

export function someNames(names: readonly string[]): string {
  if (names.length <= MOST_NAMES) return listWith('and', names);
  const shown = names.slice(0, MOST_NAMES - 1);
  return `${shown.join(', ')} and ${plural(names.length - shown.length, 'other')}`;
}

interface Chorus {
  first: Beat;
  voices: Set<string>;
  lastMs: number;
}

/** Tells once what many nodes come to believe or do: the first gets the line, and the rest are added to it. */
export class Choruses {
  private readonly byText = new Map<string, Chorus>();

  /** What is said from now on gets new lines. */
  end(): void {
    this.byText.clear();
  }

  /** Returns whether the beat went into an earlier one. */
  absorbs(beat: Beat, atMs: number): boolean {
    if (!beat.shared) return false;
    const chorus = this.byText.get(beat.text);
    if (!chorus || chorus.voices.has(beat.who) || atMs - chorus.lastMs > LONGEST_GAP_MS) {
      this.byText.set(beat.text, { first: beat, voices: new Set([beat.who]), lastMs: atMs });
      return false;
    }
    chorus.lastMs = atMs;
    const others = [...chorus.voices.add(beat.who)].slice(1);
    chorus.first.text = `${beat.text} (also ${someNames(others)}, by ${clock(atMs)})`;
    return true;
  }
}
