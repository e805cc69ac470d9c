import { type ReactElement, useId, useState } from 'react';
import { readNumber } from '../../controls/read-number.ts';
import type { WheelProps } from './props.ts';

/** Sets a task, or moves the clock, by any time that the reader types. */
export function TimeForm({ picture, onAct, t }: WheelProps): ReactElement {
  const [typed, setTyped] = useState('25.37');
  const id = useId();
  const max = picture.longestMs / 1000;
  const value = readNumber(typed, { min: 0, max, unit: 's', decimals: 3 });
  const isValid = value !== undefined;
  return (
    <form
      className="wheel-form"
      onSubmit={(event) => {
        event.preventDefault();
        onAct({ press: 'task', value });
      }}
    >
      <label htmlFor={id}>{t('form.seconds')}</label>
      <input
        id={id}
        className="field mono"
        inputMode="decimal"
        autoComplete="off"
        value={typed}
        aria-invalid={!isValid}
        onChange={(event) => setTyped(event.target.value)}
      />
      <button type="submit" className="button" disabled={!isValid || picture.room.tasks === 0}>
        {t('form.task')}
      </button>
      <button type="button" className="button" disabled={!isValid} onClick={() => onAct({ press: 'advance', value })}>
        {t('form.advance')}
      </button>
      <span role="status" className="broken">
        {isValid ? picture.room.tasks === 0 && t('form.full') : t('form.invalid', { max })}
      </span>
    </form>
  );
}
