import type { Taking } from '@slotscope/sim-core/internals';
import type { ReactElement } from 'react';
import { LESSONS } from '../../lessons/catalogue.ts';
import { hrefOf } from '../../lessons/route.ts';
import { formatDuration, formatMoment } from '../../wording/format.ts';
import type { KeyAddress, Source } from './address.ts';
import { useFromRunMessages } from './messages.ts';

const LONGEST_NAME = 80;

export function shortName(name: string): string {
  const characters = [...name];
  return characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME).join('')}…` : name || '""';
}

/** Where the figure's key came from, and what was special about it there. */
export function Origin({ address, taking }: { address: KeyAddress; taking: Taking }): ReactElement {
  const t = useFromRunMessages();
  const { source, node, name, atMs } = address;
  const { role, taken } = taking;
  const { type, encoding, ttlMs } = taken;
  const isExpired = ttlMs !== null && ttlMs < 0;
  const facts = [type, encoding, ...(ttlMs === null || isExpired ? [] : [`TTL ${formatDuration(ttlMs)}`])];
  const where = t('work' in source ? 'origin.sandbox' : 'origin.lesson', {
    node: t(`origin.${role}`, { node }),
    moment: formatMoment(atMs),
  });
  return (
    <aside className="key-origin" aria-label={t('origin.label')}>
      <div>
        <p>
          <code>{shortName(name)}</code> <span className="muted">{facts.join(' · ')}</span>
        </p>
        <p>{where}</p>
        <p className="muted">{t(role === 'replica' ? 'origin.writable-copy' : 'origin.copy')}</p>
        {isExpired && <p className="between">{t('origin.expired')}</p>}
      </div>
      <WayBack source={source} />
    </aside>
  );
}

/** The sandbox keeps its own place, with the rest of the reader's work. */
export function WayBack({ source }: { source: Source | undefined }): ReactElement {
  const t = useFromRunMessages();
  const bundled = source && 'from' in source ? source : undefined;
  const lesson = LESSONS.find(({ shelf, folder }) => `${shelf}/${folder}` === bundled?.from);
  return (
    <a className="button" href={lesson ? hrefOf({ lesson, twist: bundled?.twist, seed: bundled?.seed }) : '#/sandbox'}>
      ← {t(lesson ? 'back.lesson' : 'back.sandbox')}
    </a>
  );
}
