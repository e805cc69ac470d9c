import type { RunResult, Scenario } from '@slotscope/sim-core';
import { partingOf } from './parting.ts';
import type { Cue } from './protocol.ts';
import { listenerFor, type RecordOptions } from './record.ts';
import { Recorder, type Recording } from './recording.ts';
import { keepWorkerReady, runJob } from './workers.ts';

/** A run that waits part of the way through, in a Worker of its own, so that a fork need not simulate its past again. */
export class HeadStart {
  private readonly recorder: Recorder;
  private readonly stopper = new AbortController();
  private readonly result: Promise<RunResult | null>;
  private options: Partial<RecordOptions> = {};
  private cue: (cue: Cue) => void = () => {};
  private furthestMs = 0;

  /** `like` is a run that begins as this one does. */
  constructor(
    private readonly scenario: Scenario,
    like: Recording,
  ) {
    this.recorder = new Recorder(like);
    this.result = runJob(
      'head-start',
      { scenario, knownHashes: like.batchHashes },
      {
        signal: this.stopper.signal,
        onReport: (report) => listenerFor(this.recorder, this.options)(report),
        onBegin: (cue) => (this.cue = cue),
      },
    );
    // The run that is made in its place will meet the same failure, and report it.
    this.result.catch(() => (this.furthestMs = Infinity));
    keepWorkerReady();
  }

  /** Whether it can still become a run of `scenario` with another step at `atMs`. */
  suits(scenario: Scenario, atMs = Infinity): boolean {
    return this.furthestMs < Math.min(atMs, partingOf(this.scenario, scenario).atMs);
  }

  /** Goes at most `strideMs` towards `timeMs`, as far as it can and still suit `scenario`. */
  approach(scenario: Scenario, timeMs: number, strideMs: number): void {
    const untilMs = Math.min(timeMs, this.furthestMs + strideMs, partingOf(this.scenario, scenario).atMs - 1);
    if (untilMs <= this.furthestMs) return;
    this.furthestMs = untilMs;
    this.cue({ untilMs });
  }

  /** As `record`, for a scenario that it suits. */
  async become(scenario: Scenario, options: RecordOptions): Promise<Recording> {
    const { signal, start } = options;
    const { kept } = partingOf(this.scenario, scenario);
    const stop = (): void => this.stopper.abort(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    this.options = options;
    this.cue({ kept, later: scenario.steps.slice(kept), wantedMs: start?.untilMs });
    const result = await this.result.finally(() => signal.removeEventListener('abort', stop));
    return this.recorder.finish(result as RunResult);
  }

  /** Frees the Worker without ending it, which would lose its compiled code. */
  drop(): void {
    this.cue('drop');
  }
}
