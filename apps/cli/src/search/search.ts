import { setMaxListeners } from 'node:events';
import { availableParallelism, constants } from 'node:os';
import { DEFAULT_SEEDS, type Find, findText } from '@slotscope/sim-core/search';
import type { SearchRequest } from '../arguments.ts';
import { loadScenario } from '../load.ts';
import { heading } from '../story/summary.ts';
import { print, toJsonLine } from '../terminal.ts';
import { hunt, noFindings } from './hunt.ts';
import { checkOut, writeDraft, writeOut } from './out-file.ts';
import { showProgress } from './progress.ts';
import { nextStep, report, toJson } from './report.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** `slotscope search`. */
export async function search(request: SearchRequest): Promise<void> {
  const { path, variant, out, json, seeds = DEFAULT_SEEDS } = request;
  const { text, scenario } = await loadScenario(request);
  if (out !== undefined) checkOut(out, path);
  const jobs = Math.min(request.jobs ?? availableParallelism(), seeds.last - seeds.first + 1);

  const stop = new AbortController();
  setMaxListeners(jobs, stop.signal);
  // They stay on: npm passes Ctrl-C on, so one press can arrive twice.
  for (const name of SIGNALS) process.on(name, () => stop.abort(name));
  if (!json) print(process.stdout, heading(scenario, variant, `seeds ${seeds.first} to ${seeds.last}`));
  const findings = noFindings();
  const startMs = performance.now();
  const hideProgress = showProgress(findings, seeds, jobs);
  const onBest = (best: Find): void => {
    if (out !== undefined) writeDraft(out, findText(text, best, variant));
  };
  await hunt({ path, scenario, seeds, jobs, signal: stop.signal, onBest }, findings).finally(hideProgress);

  const { find, stage } = findings;
  const wallMs = Math.round(performance.now() - startMs);
  const found = find && findText(text, find, variant);
  if (find) process.exitCode = 1;
  else if (stage !== 'done') process.exitCode = 128 + constants.signals[stop.signal.reason as (typeof SIGNALS)[number]];
  try {
    if (found && out !== undefined) writeOut(out, found);
  } finally {
    // Even if the file could not be written, the find is not lost.
    print(process.stdout, json ? [[toJsonLine(toJson(findings, found, wallMs))]] : report(findings, scenario, wallMs));
  }
  if (find && !json) print(process.stdout, nextStep(request, find));
}
