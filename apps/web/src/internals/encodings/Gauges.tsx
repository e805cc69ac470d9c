import type { Encodings } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';

export function Gauges({ gauges, t }: { gauges: Encodings.Gauge[]; t: TFunction }): ReactElement[] {
  return gauges.map(({ measure, setting, value, limit }) => {
    const state = value > limit ? 'over' : value === limit && limit > 0 ? 'full' : undefined;
    return (
      <div key={measure} className="encodings-gauge" data-gauge={measure} data-state={state}>
        <span>
          {t(`gauges.${setting === 'hash-max-listpack-entries' ? 'fields' : measure}`)}
          <b>
            {state && `${t(`gauges.${state}`)} · `}
            {value} / {limit}
          </b>
        </span>
        <Bar share={value && value / limit} />
        <small className="mono">{setting ?? t('gauges.no-setting')}</small>
      </div>
    );
  });
}

export function Bar({ share }: { share: number }): ReactElement {
  return (
    <span className="encodings-bar">
      <i style={{ width: `${100 * Math.min(1, share)}%` }} />
    </span>
  );
}
