import type { SdsPicture, SdsStep, SdsZoom } from '@slotscope/sim-core/internals';
import type { ReactNode } from 'react';
import { formatCount } from '../../wording/format.ts';
import type { DrawingProps } from '../figure.ts';
import { ByteStrip } from '../parts/ByteStrip.tsx';
import { contentFields, headerFields, objectFields, tailFields } from './fields.ts';
import { Growth } from './Growth.tsx';
import { Proportions } from './Proportions.tsx';
import { OBJECT_BYTES } from './sizes.ts';
import { Window } from './Window.tsx';
import './sds.css';

const ENCODINGS = ['int', 'embstr', 'raw'];

export function Drawing({ picture, step, zoom, onZoom, t }: DrawingProps<SdsPicture, SdsStep, SdsZoom>): ReactNode {
  const { keyText, type, string } = picture;
  const sds = string?.sds;
  const object = string && <ByteStrip label="redisObject" parts={objectFields(string, step, t)} />;
  return (
    <div className="sds">
      <div className="sds-heading">
        <code className="sds-key">{keyText}</code>
        <ul className="sds-encodings" aria-label="OBJECT ENCODING">
          {ENCODINGS.map((encoding) => (
            <li key={encoding} aria-current={encoding === string?.encoding}>
              <code>{encoding}</code> {t(`encodings.${encoding}`)}
            </li>
          ))}
        </ul>
      </div>
      {!string && <p className="sds-card sds-empty">{t(type === 'none' ? 'absent' : 'otherType', { type })}</p>}
      {string && string.encoding !== 'embstr' && (
        <Allocation name="redisObject" size={t('allocation', { bytes: OBJECT_BYTES })}>
          {object}
          {!sds && <p className="muted">{t(string.object.refcount > 1 ? 'sharedInteger' : 'integer')}</p>}
        </Allocation>
      )}
      {string && sds && (
        <Allocation
          name={`${string.encoding === 'embstr' ? 'redisObject + ' : ''}sdshdr${sds.headerBits}`}
          size={t('allocation', { bytes: formatCount(sds.allocatedBytes) })}
        >
          <Proportions sds={sds} hasObject={string.encoding === 'embstr'} t={t} />
          {string.encoding === 'embstr' && object}
          <ByteStrip
            label="SDS"
            parts={[...headerFields(sds, step), ...contentFields(sds, string.changed, onZoom), ...tailFields(sds, t)]}
          />
          <Window sds={sds} zoom={zoom} onZoom={onZoom} t={t} />
          {sds.firstZero !== undefined && (
            <p className="sds-binary muted">
              {t('binary', { stop: formatCount(sds.firstZero), length: formatCount(sds.length) })}
            </p>
          )}
        </Allocation>
      )}
      {string && sds && string.history.sizes.length > 1 && <Growth history={string.history} t={t} />}
    </div>
  );
}

function Allocation({ name, size, children }: { name: string; size: string; children: ReactNode }): ReactNode {
  return (
    <div className="sds-card sds-allocation">
      <p className="sds-card-title">
        <code>{name}</code> <span className="muted">{size}</span>
      </p>
      {children}
    </div>
  );
}
