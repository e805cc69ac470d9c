import type { Scenario, Step, TraceEvent } from '@slotscope/sim-core';
import { placements } from '@slotscope/sim-core/live';
import { Narrator } from '../story/narrator.ts';
import { print } from '../terminal.ts';

/** Long enough for what several nodes learn together to share a line. */
const GATHERING_MS = 200;
/** Past this nobody is reading. */
const MOST_UNREAD_BYTES = 1_000_000;

/** Tells the story on standard output as it happens, and keeps none of it. */
export class RunningStory {
  private readonly narrator: Narrator;
  private readonly longestNameLength: number;
  /** Real clients' keys expire, move and are evicted by the thousand, so only locks are told of. */
  private readonly locks = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(scenario: Scenario) {
    const hosts = [...placements(scenario.topology), ...scenario.apps];
    this.narrator = new Narrator(scenario);
    this.longestNameLength = Math.max(...hosts.map(({ name }) => name.length));
    for (const step of scenario.steps) this.addStep(step);
  }

  addStep(step: Step): void {
    this.narrator.addStep(step);
    if (step.action === 'lock') for (const lock of step.locks) this.locks.add(lock);
  }

  read(event: TraceEvent): void {
    if (event.type.startsWith('key.') && 'key' in event && !this.locks.has(event.key ?? '')) return;
    this.narrator.read(event);
    if (this.narrator.hasNews) this.timer ??= setTimeout(() => this.tell(), GATHERING_MS);
  }

  /** Prints what has been gathered. */
  tell(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const lines = this.narrator.takeLines(this.longestNameLength);
    if (process.stdout.writableLength < MOST_UNREAD_BYTES) print(process.stdout, lines);
  }
}
