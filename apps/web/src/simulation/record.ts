import type { Scenario } from '@slotscope/sim-core';
import type { StagedStep } from '@slotscope/sim-core/lesson';
import type { LessonRequest, Report } from './protocol.ts';
import { Recorder, type Recording } from './recording.ts';
import { runJob } from './workers.ts';

export interface RecordOptions {
  /** Ends the Worker, whatever it is stuck in. */
  signal: AbortSignal;
  /** Gets the share of the run that is done, from 0 to 1. */
  onProgress?(share: number): void;
  /** A run that may begin as this one does. The two then share that part. */
  like?: Recording | null;
  /** A long run gives `onStart` what it has, as soon as that reaches past `untilMs`. */
  start?: { untilMs: number; onStart(recording: Recording): void };
}

/** Runs a scenario to its end. It rejects with the signal's reason, or with an error in words fit for the reader. */
export async function record(scenario: Scenario, options: RecordOptions): Promise<Recording> {
  const { signal, like, start } = options;
  const recorder = new Recorder(like ?? undefined);
  const result = await runJob(
    'run',
    { scenario, knownHashes: like?.batchHashes ?? [], wantedMs: start?.untilMs },
    { signal, onReport: listenerFor(recorder, options) },
  );
  return recorder.finish(result);
}

export function listenerFor(
  recorder: Recorder,
  { onProgress, start }: Partial<RecordOptions> = {},
): (report: Report) => void {
  return (report) => {
    if ('batch' in report) recorder.add(report.batch);
    else if ('soFar' in report) start?.onStart(recorder.soFar(report.soFar));
    else if ('share' in report) onProgress?.(report.share);
  };
}

export async function recordLesson(
  request: LessonRequest,
  signal: AbortSignal,
): Promise<{ recording: Recording; steps: StagedStep[]; startMs: number }> {
  const recorder = new Recorder();
  const { result, ...staging } = await runJob('lesson', request, {
    signal,
    onReport: listenerFor(recorder),
  });
  return { recording: recorder.finish(result), ...staging };
}
