import { mkdir, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { TraceEvent } from '@slotscope/sim-core';
import { writeTrace } from '@slotscope/sim-core/share';
import type { Evidence } from './failure.ts';
import type { Outcome } from './play-apps.ts';
import { describeError } from './wording.ts';

/** More would not fit in a trace file. */
const MOST_EVENTS = 1_500_000;

/** Keeps a run's events, in case it fails. */
export class Recording {
  private readonly events: TraceEvent[] = [];

  readonly read = (event: TraceEvent): void => {
    if (this.events.length <= MOST_EVENTS) this.events.push(event);
  };

  /** Writes the trace and the scenario. Trouble with that goes in `note`, and does not hide the failure. */
  async save(
    scenario: string,
    result: Outcome['result'],
    folder = 'test-results/slotscope',
  ): Promise<Evidence & { note: string }> {
    const stem = resolve(folder, `seed-${result.seed}-${result.hash}`);
    const tracePath = `${stem}.trace.jsonl.gz`;
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(`${stem}.yaml`, scenario);
      if (this.events.length > MOST_EVENTS) throw new RangeError('the run is too long');
      const { wallMs: _, ...repeatable } = result;
      const trace = await writeTrace({ text: scenario, result: repeatable, events: this.events });
      await writeFile(tracePath, new Uint8Array(await trace.arrayBuffer()));
      return { scenario, result, tracePath, note: `Scenario: ${stem}.yaml\nTrace, for the sandbox: ${tracePath}` };
    } catch (error) {
      return { scenario, result, tracePath: undefined, note: `The trace was not saved. ${describeError(error)}` };
    }
  }
}
