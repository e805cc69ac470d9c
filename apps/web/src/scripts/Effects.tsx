import { formatCommand, keyName } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import type { ReactElement } from 'react';
import { Section } from '../inspector/parts.tsx';
import { useRecording } from '../player/hooks.ts';
import { cutShort, formatDuration } from '../wording/format.ts';
import { formatValue } from '../wording/value.ts';
import { consequencesOf, type Effect, type ScriptRun } from './script-runs.ts';

const MOST_LINES = 50;
const LONGEST_LINE = 300;

/** What a script changed, and what the replicas got in its place. */
export function Effects({ run }: { run: ScriptRun }): ReactElement {
  const { effects, replicas, stream, isInTransaction } = consequencesOf(useRecording().history.events, run);
  return (
    <>
      <Section title={t(isInTransaction ? 'lua.transaction-effects' : 'lua.effects')}>
        {effects.length === 0 && <p className="muted">{t('lua.no-effect')}</p>}
        <FirstLines items={effects} describe={describeEffect} />
      </Section>
      {stream.length > 0 && (
        <Section title={t('lua.replicated', { replicas: replicas.join(', ') })}>
          <FirstLines items={stream} describe={formatCommand} />
        </Section>
      )}
    </>
  );
}

function FirstLines<Item>({ items, describe }: { items: readonly Item[]; describe(item: Item): string }): ReactElement {
  const lines = items.slice(0, MOST_LINES).map((item) => cutShort(describe(item), LONGEST_LINE));
  return (
    <>
      <pre className="mono">{lines.join('\n')}</pre>
      {items.length > MOST_LINES && <p className="muted">{t('lua.more', { more: items.length - MOST_LINES })}</p>}
    </>
  );
}

function describeEffect(effect: Effect): string {
  switch (effect.type) {
    case 'key.written': {
      const ttl = effect.expiresAt === null ? '' : `, TTL ${formatDuration(effect.expiresAt - effect.at)}`;
      return t('lua.effect.key.written', { key: keyName(effect), value: formatValue(effect.value) }) + ttl;
    }
    case 'channel.published':
      return t('lua.effect.channel.published', { channel: effect.channel, receivers: effect.receivers });
    default:
      return t(`lua.effect.${effect.type}`, { key: 'key' in effect && keyName(effect) });
  }
}
