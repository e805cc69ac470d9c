import { type ReactNode, useId } from 'react';
import { formatCount } from '../../wording/format.ts';
import { isReactor, type LoopProps, press } from './moves.ts';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  textOf?(value: Value): string;
  isDisabled?: boolean;
  onChoose(value: Value): void;
}

function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { label, value, options, textOf = String, isDisabled, onChoose } = props;
  const id = useId();
  return (
    <fieldset className="loop-choice" disabled={isDisabled} aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div>
        {options.map((option) => (
          <button key={option} type="button" aria-pressed={option === value} onClick={() => onChoose(option)}>
            {textOf(option)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function Settings({ picture, onAct, t }: LoopProps): ReactNode {
  const { mode, idle, threads, threadsRead, comparison, assumptions } = picture;
  return (
    <div className="loop-settings">
      <Choice
        label={t('settings.mode')}
        value={mode}
        options={comparison.map((totals) => totals.mode)}
        textOf={(option) => t(`modes.${option}`)}
        onChoose={(option) => onAct(press('mode', option))}
      />
      <Choice
        label={t('settings.idle')}
        value={idle}
        options={[0, 10, 1000, assumptions.limits.idle]}
        textOf={(option) => formatCount(option)}
        onChoose={(option) => onAct(press('idle', option))}
      />
      <Choice
        label="io-threads"
        value={threads}
        options={[1, 2, assumptions.limits.threads]}
        isDisabled={!isReactor(mode)}
        onChoose={(option) => onAct(press('threads', option))}
      />
      <Choice
        label="io-threads-do-reads"
        value={threadsRead ? 'yes' : 'no'}
        options={['no', 'yes']}
        isDisabled={!isReactor(mode) || threads === 1}
        onChoose={(option) => onAct(press('threads-read', option))}
      />
    </div>
  );
}
