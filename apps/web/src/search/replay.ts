import { encodeLink } from '@slotscope/sim-core/share';
import { WordedError } from '../i18n/words.ts';
import { describeRefusal } from '../share/refusal.ts';
import { download } from '../shell/download.ts';
import type { Outcome, Replay } from '../simulation/search-jobs.ts';
import { runJob } from '../simulation/workers.ts';
import type { Pledge } from './choices.ts';
import { playedFinds } from './played.ts';
import type { Subject } from './setups.ts';
import { findKey, type Series, type Shrinking, useSearch } from './store.ts';
import { edited, work } from './work.ts';

export interface Chosen {
  subject: Subject;
  promise: Pledge;
  outcome: Outcome;
}

export function play(chosen: Chosen): Promise<void> {
  return work('shrinking', async (signal) => {
    const { text, hash, atMs, selection } = await replayOf(chosen, signal);
    if (text !== chosen.subject.text) playedFinds.add(text);
    try {
      location.assign(encodeLink({ text, hash, atMs, selection, view: 'stage' }, 's'));
    } catch (error) {
      throw new WordedError(describeRefusal('new-link', error));
    }
  });
}

export function save(chosen: Chosen): Promise<void> {
  return work('shrinking', async (signal) => {
    const { text } = await replayOf(chosen, signal);
    download(
      `${chosen.subject.setup}-seed-${chosen.outcome.seed}.yaml`,
      new Blob([text], { type: 'application/yaml' }),
    );
  });
}

/** A shrink that was stopped goes on from the best that it had. */
async function replayOf({ subject, promise, outcome }: Chosen, signal: AbortSignal): Promise<Replay> {
  const key = findKey(subject, promise, outcome.seed);
  const { series, shrunk } = useSearch.getState();
  const { best: { seed, faults } = outcome, replay: known } = shrunk[key] ?? {};
  if (known) return known;
  const keep = (shrinking: Shrinking): void =>
    useSearch.setState(({ shrunk }) => ({ shrunk: { ...shrunk, [key]: shrinking } }));
  const edits = promise === 'expectations' ? [] : [{ set: ['expect'], value: [{ holds: promise }] }];
  const file = await edited((series[subject.key] as Series).text, edits);
  const replay = await runJob(
    'replay',
    { ...file, trial: { seed, faults } },
    { signal, onReport: (report) => 'better' in report && keep({ best: report.better }) },
  );
  keep({ best: replay.outcome, replay });
  return replay;
}
