import { max, range } from 'd3-array';
import { Fragment, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bytesOf, registersOf } from './read.ts';

type Pairs = readonly (readonly [string, string])[];

const MOST_BYTES = 16;
const MOST_BITMAP_BYTES = 6;
const MOST_REGISTERS = 64;

export function Bytes({ text }: { text: string }): ReactElement {
  const bytes = bytesOf(text).slice(0, MOST_BYTES);
  return (
    <div className="value-shape-cells">
      {bytes.map((byte, offset) => (
        <div key={offset}>
          <code className="value-shape-box">{byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : '·'}</code>
          <code className="muted">0x{byte.toString(16).padStart(2, '0')}</code>
        </div>
      ))}
    </div>
  );
}

export function Fields({ fields }: { fields: Pairs }): ReactElement {
  return (
    <div className="value-shape-fields">
      {fields.map(([field, value]) => (
        <Fragment key={field}>
          <code className="value-shape-box">{field}</code>→<code className="value-shape-box">{value}</code>
        </Fragment>
      ))}
    </div>
  );
}

export function Chain({ items }: { items: readonly string[] }): ReactElement {
  const { t } = useTranslation('figure-value-shape');
  return (
    <div>
      <div className="value-shape-cells">
        {items.map((item, index) => (
          <Fragment key={index}>
            {index > 0 && '⇄'}
            <code className="value-shape-box">{item}</code>
          </Fragment>
        ))}
      </div>
      <div className="value-shape-ends muted">
        <span>↑ {t('left')}</span>
        <span>{t('right')} ↑</span>
      </div>
    </div>
  );
}

export function Members({ members }: { members: readonly string[] }): ReactElement {
  return (
    <div className="value-shape-bag">
      {members.map((member, index) => {
        const angle = 0.5 + (2 * Math.PI * index) / members.length;
        const place = { left: `${50 + 27 * Math.cos(angle)}%`, top: `${50 + 28 * Math.sin(angle)}%` };
        return (
          <code key={member} className="value-shape-box" style={place}>
            {member}
          </code>
        );
      })}
    </div>
  );
}

export function Ranking({ members }: { members: Pairs }): ReactElement {
  const highest = max(members, ([, score]) => Number(score)) || 1;
  return (
    <div className="value-shape-ranking">
      {members.toReversed().map(([member, score]) => (
        <Fragment key={member}>
          <code>{member}</code>
          <span className="value-shape-bar" style={{ width: `${Math.max(0, (100 * Number(score)) / highest)}%` }} />
          <code>{score}</code>
        </Fragment>
      ))}
    </div>
  );
}

export function Bitmap({ text }: { text: string }): ReactElement {
  const bytes = bytesOf(text).slice(0, MOST_BITMAP_BYTES);
  return (
    <div className="value-shape-bitmap">
      {bytes.map((byte, offset) => (
        <Fragment key={offset}>
          <code className="muted">{`${offset * 8}–${offset * 8 + 7}`}</code>
          {range(8).map((bit) => (
            <code key={bit} data-bit={(byte >> (7 - bit)) & 1}>
              {(byte >> (7 - bit)) & 1}
            </code>
          ))}
        </Fragment>
      ))}
    </div>
  );
}

export function Registers({ text }: { text: string }): ReactElement {
  const { t } = useTranslation('figure-value-shape');
  const registers = registersOf(text).slice(0, MOST_REGISTERS);
  if (registers.length === 0) return <p className="muted">{t('sparse')}</p>;
  const highest = max(registers) || 1;
  return (
    <div className="value-shape-sketch">
      <div className="value-shape-registers">
        {registers.map((rank, index) => (
          <span key={index} className="value-shape-bar" style={{ height: `${(100 * rank) / highest}%` }} />
        ))}
      </div>
      <span className="muted">{t('registers', { shown: registers.length, highest })}</span>
    </div>
  );
}
