import type { SdsLayout, SdsZoom } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import { type ReactNode, useState } from 'react';

interface Props {
  sds: SdsLayout;
  zoom: SdsZoom | undefined;
  onZoom(zoom: SdsZoom | undefined): void;
  t: TFunction;
}

/** Chooses the part of a long string that is shown byte by byte. */
export function Window({ sds: { runs, length }, zoom, onZoom, t }: Props): ReactNode {
  // The zoom comes back only with its picture, too late to echo a keystroke.
  const [typed, setTyped] = useState<string>();
  const { start = 0, bytes = [] } = runs[0] ?? {};
  if (bytes.length === length) return null;
  return (
    <div className="sds-window">
      <label>
        {t('window.offset')}
        <input
          className="field mono"
          inputMode="numeric"
          maxLength={8}
          placeholder={`0–${length - 1}`}
          value={typed ?? zoom ?? ''}
          onChange={({ target: { value } }) => {
            if (!/^\d*$/.test(value)) return;
            setTyped(value);
            onZoom(value === '' ? undefined : Number(value));
          }}
          onBlur={() => setTyped(undefined)}
        />
      </label>
      {zoom !== undefined && (
        <>
          <button type="button" className="button" onClick={() => onZoom(Math.max(0, start - bytes.length))}>
            {t('window.earlier')}
          </button>
          <button
            type="button"
            className="button"
            onClick={() => onZoom(Math.min(start + bytes.length, length - bytes.length))}
          >
            {t('window.later')}
          </button>
          <button type="button" className="button" onClick={() => onZoom(undefined)}>
            {t('window.summary')}
          </button>
        </>
      )}
    </div>
  );
}
