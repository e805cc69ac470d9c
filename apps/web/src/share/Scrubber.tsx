import { type ReactElement, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useFrame, useRecording } from '../player/hooks.ts';
import { seek, stepEvent } from '../player/store.ts';
import type { Recording } from '../simulation/recording.ts';
import { formatMoment } from '../wording/format.ts';

/** The strip is this many cells long, however many spans the run has. */
const CELLS = 300;

type Stretch = readonly [fromMs: number, toMs: number];

function pathOf(stretches: readonly Stretch[], durationMs: number, row: number): string {
  const cells = new Array<boolean>(CELLS).fill(false);
  const cellAt = (ms: number): number => Math.min(CELLS - 1, Math.floor((ms / durationMs) * CELLS));
  for (const [fromMs, toMs] of stretches) cells.fill(true, cellAt(fromMs), cellAt(toMs) + 1);
  return cells.map((isFilled, cell) => (isFilled ? `M${cell} ${row}h1v0.8h-1z` : '')).join('');
}

/** Each kind that the run has gets a row of the strip, and a word beneath it. */
function rowsOf({ spans, result, durationMs }: Recording): { kind: string; path: string }[] {
  const stretchesOf = (...kinds: string[]): Stretch[] =>
    spans.filter(({ kind }) => kinds.includes(kind)).map(({ fromMs, toMs }) => [fromMs, toMs]);
  return Object.entries({
    holds: stretchesOf('hold'),
    migrations: stretchesOf('migration'),
    faults: stretchesOf('crashed', 'frozen', 'cut'),
    violations: result.violations.map((broken): Stretch => [broken.at, 'to' in broken ? broken.to : broken.at]),
  })
    .filter(([, stretches]) => stretches.length > 0)
    .map(([kind, stretches], row) => ({ kind, path: pathOf(stretches, durationMs, row) }));
}

/** A timeline of fixed height, for an embed. */
export function Scrubber(): ReactElement {
  const { t } = useTranslation();
  const recording = useRecording();
  const rows = useMemo(() => rowsOf(recording), [recording]);
  const slider = useRef<HTMLInputElement>(null);
  useFrame((timeMs) => {
    if (!slider.current) return;
    slider.current.valueAsNumber = timeMs;
    slider.current.ariaValueText = formatMoment(timeMs);
  });
  return (
    <section className="scrubber" aria-label={t('panel.timeline')}>
      <svg viewBox={`0 -0.6 ${CELLS} ${rows.length + 1}`} preserveAspectRatio="none" aria-hidden="true">
        {rows.map(({ kind, path }) => (
          <path key={kind} className={kind} d={path} />
        ))}
      </svg>
      <input
        ref={slider}
        type="range"
        aria-label={t('timeline.time')}
        max={recording.durationMs}
        step="any"
        onInput={({ currentTarget }) => seek(Math.round(currentTarget.valueAsNumber))}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
          event.preventDefault();
          stepEvent(event.key === 'ArrowLeft' ? 'back' : 'forward');
        }}
      />
      <p className="muted">
        {rows.map(({ kind }) => (
          <span key={kind} className={kind}>
            {t(`share.strip.${kind}`)}
          </span>
        ))}
        <time>{recording.durationMs / 1000} s</time>
      </p>
    </section>
  );
}
