import type { SdsLayout } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { formatCount } from '../../wording/format.ts';
import { OBJECT_BYTES } from './sizes.ts';

/** One allocation to scale, and the sum that makes it up. */
export function Proportions({ sds, hasObject, t }: { sds: SdsLayout; hasObject: boolean; t: TFunction }): ReactNode {
  const { header, length, alloc, slackBytes } = sds;
  const parts = Object.entries({
    object: hasObject ? OBJECT_BYTES : 0,
    header: header.len.length + header.alloc.length + 1,
    content: length,
    zero: 1,
    free: alloc - length,
    slack: slackBytes,
  }).filter(([, bytes]) => bytes > 0);
  return (
    <div className="sds-proportions">
      <div className="sds-bar">
        {parts.map(([part, bytes]) => (
          <span key={part} data-part={part} style={{ flexGrow: bytes }} />
        ))}
      </div>
      <ul className="bench-legend">
        {parts.map(([part, bytes]) => (
          <li key={part}>
            <span className="bench-swatch" data-part={part} /> {t(`parts.${part}`)}{' '}
            <b className="mono">{formatCount(bytes)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
