import { type ReactElement, useId } from 'react';
import './segmented.css';

interface SegmentedProps<Value> {
  label: string;
  isLabelHidden?: boolean;
  value: Value;
  options: readonly Value[];
  textOf?(option: Value): string;
  isOffered?(option: Value): boolean;
  onChoose(option: Value): void;
}

/** A row of buttons, of which one is pressed. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactElement {
  const { label, isLabelHidden, value, options, textOf = String, isOffered = () => true, onChoose } = props;
  const id = useId();
  return (
    <fieldset className="segmented" aria-labelledby={id}>
      <span id={id} hidden={isLabelHidden}>
        {label}
      </span>
      <div>
        {options.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === value}
            disabled={!isOffered(option)}
            onClick={() => option !== value && onChoose(option)}
          >
            {textOf(option)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
