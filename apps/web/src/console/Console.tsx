import './console.css';
import { countUpTo } from '@slotscope/sim-core/view';
import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording } from '../player/hooks.ts';
import { useSelectedHost } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { Prompt } from './Prompt.tsx';
import { transcriptOf, useConsole } from './session.ts';
import { TranscriptEntry } from './TranscriptEntry.tsx';

const MOST_ENTRIES = 100;
/** A reader who has scrolled further up than this is left there. */
const FOLLOWING_PX = 40;
const EXAMPLES = ['SET user:1001 Grace', 'INFO replication', 'EVAL "return redis.call(\'time\')" 0'];

export function Console(): ReactElement {
  const selected = useSelectedHost();
  useEffect(() => {
    if (selected) useConsole.setState({ target: selected });
  }, [selected]);
  return (
    <div className="console">
      <Scrollback />
      <Prompt />
    </div>
  );
}

function Scrollback(): ReactElement {
  const { t } = useTranslation();
  const transcript = transcriptOf(useRecording());
  const { entries, changesMs } = transcript;
  const shownMs = usePlayer(({ timeMs }) => changesMs[countUpTo(changesMs, Number, timeMs) - 1] ?? 0);
  const count = countUpTo(entries, ({ event }) => event.at, shownMs);
  const first = Math.max(0, count - MOST_ENTRIES);

  const element = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useEffect(
    () =>
      useConsole.subscribe(({ entered }, before) => {
        isFollowing.current ||= entered !== before.entered;
      }),
    [],
  );
  useLayoutEffect(() => {
    const follow = (): void => {
      if (isFollowing.current) element.current?.scrollTo({ top: element.current.scrollHeight });
    };
    // At once, or a scroll event still on its way would find a new entry below, and take the reader to have left.
    follow();
    // Again when a long line makes the prompt grow.
    const observer = new ResizeObserver(follow);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  });

  return (
    <div
      ref={element}
      className="scrollback"
      role="log"
      aria-label={t('console.transcript')}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
      }}
    >
      {count === 0 && <Welcome />}
      {first > 0 && <p className="muted">{t('console.earlier', { shown: MOST_ENTRIES })}</p>}
      {entries.slice(first, count).map((entry, index) => (
        <TranscriptEntry
          key={first + index}
          entry={entry}
          hasEnded={'end' in entry && entry.end !== undefined && entry.end.at <= shownMs}
          addresses={transcript.addresses}
        />
      ))}
    </div>
  );
}

function Welcome(): ReactElement {
  const { t } = useTranslation();
  const offer = (draft: string): void => {
    useConsole.setState({ draft });
    document.querySelector<HTMLElement>('.console textarea')?.focus();
  };
  return (
    <div className="console-welcome">
      <p className="muted">{t('console.welcome')}</p>
      {EXAMPLES.map((example) => (
        <button key={example} type="button" className="button mono" onClick={() => offer(example)}>
          {example}
        </button>
      ))}
    </div>
  );
}
