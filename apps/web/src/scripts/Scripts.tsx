import './scripts.css';
import { countUpTo, display, isError } from '@slotscope/sim-core/view';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useRecording } from '../player/hooks.ts';
import { perObject } from '../shell/per-object.ts';
import type { Recording } from '../simulation/recording.ts';
import { formatMoment } from '../wording/format.ts';
import { ScriptDetail } from './ScriptDetail.tsx';
import { scriptName, scriptRoute } from './script-name.ts';
import { readScripts, type ScriptRun } from './script-runs.ts';

const ROW_PX = 46;

const scriptsOf = perObject(({ history }: Recording) => readScripts(history.events));

export function Scripts(): ReactElement {
  const { t } = useTranslation();
  const { runs, sources } = scriptsOf(useRecording());
  const count = countUpTo(runs, ({ at }) => at, useCoarseTime());
  // Until the reader picks an older one, the newest is on show.
  const [picked, setPicked] = useState<ScriptRun>();
  const pickedIndex = picked ? countUpTo(runs, ({ id }) => id, picked.id) - 1 : -1;
  const shown = pickedIndex < count && picked && runs[pickedIndex] === picked ? picked : runs[count - 1];
  return (
    <div className="scripts">
      {shown ? (
        <div className="scripts-panes">
          <RunList
            runs={runs}
            count={count}
            shown={shown}
            onPick={(run) => setPicked(run === runs[count - 1] ? undefined : run)}
          />
          <ScriptDetail run={shown} source={sources.get(shown.sha) ?? ''} />
        </div>
      ) : (
        <p className="muted">{t('lua.empty')}</p>
      )}
    </div>
  );
}

interface RunListProps {
  runs: readonly ScriptRun[];
  /** How many have run so far. */
  count: number;
  shown: ScriptRun;
  onPick(run: ScriptRun): void;
}

/** Newest first. */
function RunList({ runs, count, shown, onPick }: RunListProps): ReactElement {
  const { t } = useTranslation();
  const recording = useRecording();
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 4,
  });
  return (
    <div ref={scroller} className="script-list">
      <ol aria-label={t('lua.list')} style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const run = runs[count - 1 - index];
          return (
            run && (
              <li key={run.id} style={{ top: start, height: ROW_PX }}>
                <button type="button" aria-current={run === shown} onClick={() => onPick(run)}>
                  <span>
                    <b className={isError(run.reply) ? 'broken' : undefined}>
                      {isError(run.reply) && '✕ '}
                      {scriptName(recording, run)}
                    </b>{' '}
                    <span className="mono">{display(run.keys[0] ?? '')}</span>
                  </span>
                  <small className="muted">{`${formatMoment(run.at)} · ${scriptRoute(run)}`}</small>
                </button>
              </li>
            )
          );
        })}
      </ol>
    </div>
  );
}
