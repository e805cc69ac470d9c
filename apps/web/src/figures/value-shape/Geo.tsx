import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { placesOf } from './read.ts';

const MOST_PLACES = 5;
/** Two more halvings each way are drawn, and so four more bits are spelt out. */
const DRAWN_BITS = 4;
/** North-west, north-east, south-west, south-east. */
const QUARTERS = ['01', '11', '00', '10'];

/** The smallest cell that holds the places, and how the next bits of each score pick a part of it. */
export function Geo({ members }: { members: readonly (readonly [string, string])[] }): ReactElement {
  const { t } = useTranslation('figure-value-shape');
  const { shared, places } = placesOf(members.slice(0, MOST_PLACES));
  return (
    <div className="value-shape-geo">
      <div className="value-shape-map">
        {QUARTERS.map((quarter) => (
          <div key={quarter}>
            {QUARTERS.map((part) => (
              <code key={part} className="muted">
                {quarter + part}
              </code>
            ))}
          </div>
        ))}
        {places.map(({ name, east, north }, index) => (
          <b key={name} className="value-shape-pin" style={{ left: `${100 * east}%`, top: `${100 - 100 * north}%` }}>
            {index + 1}
          </b>
        ))}
      </div>
      <div className="value-shape-places">
        <span className="muted">{t('cell', { shared })}</span>
        {places.map(({ name, score, bits }, index) => (
          <div key={name}>
            <b className="value-shape-pin">{index + 1}</b> {name}{' '}
            <code>
              …<mark>{bits.slice(shared, shared + DRAWN_BITS)}</mark>…
            </code>
            <code className="value-shape-score muted">{score}</code>
          </div>
        ))}
      </div>
    </div>
  );
}
