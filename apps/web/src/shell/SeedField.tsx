import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../player/store.ts';

interface SeedFieldProps {
  largest: number;
  onChoose(seed: number): void;
}

/** The seed of the run on show, which the reader can change, and the run's hash. */
export function SeedField({ largest, onChoose }: SeedFieldProps): ReactElement {
  const { t } = useTranslation();
  const result = usePlayer(({ recording }) => recording?.result);
  return (
    <form className="seed mono muted" action={(form) => onChoose(Number(form.get('seed')))}>
      <label title={t('header.seed-hint')}>
        <span className="wide-only">{t('header.seed')}</span>{' '}
        <input
          key={result?.seed}
          name="seed"
          type="number"
          required
          min={0}
          max={largest}
          defaultValue={result?.seed}
        />
      </label>
      <span className="run-hash" title={t('header.hash-hint')}>
        {t('header.hash')} <span data-testid="run-hash">{result?.hash}</span>
      </span>
    </form>
  );
}
