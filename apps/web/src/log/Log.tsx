import './log.css';
import type { TraceEvent } from '@slotscope/sim-core/view';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { traceIndexOf } from '../inspector/trace-index.ts';
import { useRecording } from '../player/hooks.ts';
import { download } from '../shell/download.ts';
import { hostName } from '../wording/format.ts';
import { inSlices, type LogFilter, matcherOf } from './filter.ts';
import { LogLines } from './LogLines.tsx';
import { KINDS, LEVELS } from './levels.ts';
import { formatLine, type Wording, wordingOf } from './line.ts';

/** A long search shows what it has found this often. */
const PROGRESS_EVERY_MS = 300;

/** It outlasts a visit to another view. */
const useFilter = create<LogFilter>(() => ({ host: '', kind: '', level: 'debug', text: '' }));

export function Log(): ReactElement {
  const { t, i18n } = useTranslation();
  const recording = useRecording();
  const { history, flights, durationMs } = recording;
  const word = useMemo(() => wordingOf(traceIndexOf(recording), flights), [recording, flights, i18n.language]);
  const hosts = useMemo(() => {
    const { nodes, apps } = history.worldAt(durationMs);
    return [...nodes.keys(), ...apps.keys()];
  }, [history, durationMs]);
  const chosen = useFilter();
  // Another scenario may not have the chosen host.
  const filter = useMemo(() => (hosts.includes(chosen.host) ? chosen : { ...chosen, host: '' }), [chosen, hosts]);
  const { matches, isDone } = useMatches(history.events, filter, word);
  const [isSaving, setSaving] = useState(false);

  const save = async (): Promise<void> => {
    setSaving(true);
    const lines: string[] = [];
    await inSlices(matches, (event) => lines.push(`${formatLine(word(event))}\n`));
    download('slotscope.log', new Blob(lines, { type: 'text/plain' }));
    setSaving(false);
  };
  const choice = (field: 'host' | 'kind' | 'level', options: string[][]): ReactElement => (
    <select
      className="field"
      aria-label={t(`log.${field}`)}
      value={filter[field]}
      onChange={({ target }) => useFilter.setState({ [field]: target.value })}
    >
      {options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );

  return (
    <div className="log">
      <div className="log-filters">
        {choice('host', [['', t('log.all-hosts')], ...hosts.map((host) => [host, hostName(host)])])}
        {choice('kind', [['', t('log.kinds.all')], ...KINDS.map((kind) => [kind, t(`log.kinds.${kind}`)])])}
        {choice(
          'level',
          LEVELS.map((level) => [level, t(`log.levels.${level}`)]),
        )}
        <input
          className="field"
          aria-label={t('log.search')}
          placeholder={t('log.search')}
          spellCheck={false}
          value={filter.text}
          onChange={({ target }) => useFilter.setState({ text: target.value })}
        />
        <span className="muted log-count" role="status">
          {isDone ? t('log.count', { count: matches.length }) : t('log.searching')}
        </span>
        <button type="button" className="button" disabled={isSaving || !isDone || matches.length === 0} onClick={save}>
          {t(isSaving ? 'log.saving' : 'log.save')}
        </button>
      </div>
      {matches.length > 0 ? (
        <LogLines events={matches} word={word} />
      ) : (
        <p className="muted log-empty">{t(isDone ? 'log.none' : 'log.searching')}</p>
      )}
    </div>
  );
}

interface Matches {
  matches: readonly TraceEvent[];
  isDone: boolean;
}

function useMatches(events: readonly TraceEvent[], filter: LogFilter, word: Wording): Matches {
  const [found, setFound] = useState<Matches & { among?: typeof events }>({ matches: [], isDone: false });
  useEffect(() => {
    const search = new AbortController();
    const matches: TraceEvent[] = [];
    const isMatch = matcherOf(filter, events, (event) => formatLine(word(event)));
    const progress = setInterval(
      () => setFound({ matches: [...matches], isDone: false, among: events }),
      PROGRESS_EVERY_MS,
    );
    setFound((before) => ({ ...before, isDone: false }));
    void inSlices(events, (event) => isMatch(event) && matches.push(event), search.signal).then((isDone) => {
      clearInterval(progress);
      if (isDone) setFound({ matches, isDone, among: events });
    });
    return () => search.abort();
  }, [events, filter, word]);
  return found.among === events ? found : { matches: [], isDone: false };
}
