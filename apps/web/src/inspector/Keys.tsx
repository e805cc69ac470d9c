import type { KeyView, NodeView } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { LiveText } from '../player/LiveText.tsx';
import { usePage } from '../shell/page.ts';
import { formatTtl } from '../wording/format.ts';
import { formatValue } from '../wording/value.ts';
import { Section, StateRow, WhyState } from './parts.tsx';

const MOST_KEYS = 4;
/** A longer value goes under its key. */
const MOST_CHARACTERS_BESIDE = 10;

const KeyLink = lazy(async () => ({ default: (await import('../internals/from-run/KeyLink.tsx')).KeyLink }));

/** The keys last written, and a search that also asks after a key which is not there. */
export function Keys({ node }: { node: NodeView }): ReactElement {
  const [typed, setTyped] = useState('');
  const sought = typed.trim();
  const host = node.name;
  const names = [...node.keys.keys()].filter((name) => name !== sought && name.includes(sought));
  if (node.keys.has(sought)) names.push(sought);
  return (
    <Section title={t('node.keys', { count: node.keys.size })}>
      {names
        .slice(-MOST_KEYS)
        .reverse()
        .map((name) => (
          <StoredKey key={name} host={host} name={name} stored={node.keys.get(name) as KeyView} />
        ))}
      {sought && !node.keys.has(sought) && (
        <StateRow state={{ about: 'key', host, key: sought }} words={() => [sought, t('inspector.absent')]} />
      )}
      {names.length > MOST_KEYS && (
        <p className="muted">{t('inspector.more-keys', { count: names.length - MOST_KEYS })}</p>
      )}
      <input
        className="field find-key"
        aria-label={t('inspector.find-key')}
        placeholder={t('inspector.find-key')}
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </Section>
  );
}

function StoredKey({ host, name, stored }: { host: string; name: string; stored: KeyView }): ReactElement {
  const { value } = stored;
  const text = formatValue(value);
  const isInSandbox = usePage() === 'sandbox';
  return (
    <div className="stored-key mono">
      <span>{name}</span>
      {value.type !== 'hash' && (
        <span className={text.length > MOST_CHARACTERS_BESIDE ? 'long-value muted' : 'muted'} title={text}>
          {text}
        </span>
      )}
      {stored.expiresAt !== null && <LiveText as="span" textAt={(timeMs) => `TTL ${formatTtl(stored, timeMs)}`} />}
      <Suspense>{isInSandbox && <KeyLink node={host} name={name} />}</Suspense>
      <WhyState state={{ about: 'key', host, key: name }} describe={() => name} />
      {value.type === 'hash' &&
        value.fields.map(([field, content]) => (
          <div key={field} className="hash-field muted" title={field}>
            <span>{field}</span> <span>= {content}</span>
          </div>
        ))}
    </div>
  );
}
