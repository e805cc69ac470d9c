import {
  type ReactElement,
  type ReactNode,
  startTransition,
  useEffect,
  useId,
  useOptimistic,
  useRef,
  useState,
} from 'react';
import { useTranslation } from 'react-i18next';
import { type NumberRule, readNumber } from './read-number.ts';

interface Labelled {
  label: string;
  hint?: ReactNode;
}

interface RowProps extends Labelled {
  id: string;
  problem?: string;
  children: ReactNode;
}

function Row({ id, label, hint, problem, children }: RowProps): ReactElement {
  return (
    <div className="control-field">
      <label htmlFor={id}>{label}</label>
      {children}
      <div id={`${id}-notes`} className="control-notes">
        {problem && (
          <p className="broken" role="alert">
            {problem}
          </p>
        )}
        {hint && <p className="muted">{hint}</p>}
      </div>
    </div>
  );
}

interface TextFieldProps extends Labelled {
  value: string;
  placeholder?: string;
  unit?: string;
  /** Why the text will not do, if it will not. Such text stays in the field, and holds up its form. */
  problemOf?(text: string): string | undefined;
  onCommit(text: string): unknown;
}

/** Commits on Enter, or when it is left. Escape takes back what was typed. */
export function TextField({
  value,
  placeholder,
  unit,
  problemOf,
  onCommit,
  ...labelled
}: TextFieldProps): ReactElement {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<{ text: string; stage: 'typing' | 'refused' | 'sent' }>();
  const problem = draft?.stage === 'refused' ? problemOf?.(draft.text) : undefined;
  useEffect(() => input.current?.setCustomValidity(problem ?? ''), [problem]);

  async function commit(): Promise<void> {
    if (draft?.stage !== 'typing') return;
    const { text } = draft;
    if (problemOf?.(text)) return setDraft({ text, stage: 'refused' });
    const sent = { text, stage: 'sent' } as const;
    setDraft(sent);
    const isRefused = text !== value && (await onCommit(text)) === false;
    setDraft((latest) => (latest !== sent ? latest : isRefused ? { text, stage: 'refused' } : undefined));
  }

  return (
    <Row id={id} problem={problem} {...labelled}>
      <span className="control-input" data-unit={unit}>
        <input
          ref={input}
          id={id}
          className="field"
          autoComplete="off"
          spellCheck={false}
          value={draft?.text ?? value}
          placeholder={placeholder}
          aria-invalid={draft?.stage === 'refused'}
          aria-describedby={`${id}-notes`}
          onChange={({ target }) => setDraft({ text: target.value, stage: 'typing' })}
          onBlur={commit}
          onKeyDown={({ key, nativeEvent }) => {
            if (key === 'Enter' && !nativeEvent.isComposing) void commit();
            if (key === 'Escape') setDraft(undefined);
          }}
          onInvalid={(event) => {
            event.preventDefault();
            event.currentTarget.focus();
          }}
        />
      </span>
    </Row>
  );
}

interface NumberFieldProps extends Labelled {
  value: number | undefined;
  rule: NumberRule;
  /** What an empty field means. Without it, the field needs a number. */
  placeholder?: string;
  onCommit(value: number | undefined): unknown;
}

export function NumberField({ value, rule, onCommit, ...rest }: NumberFieldProps): ReactElement {
  const { t } = useTranslation();
  const isAllowed = (text: string): boolean =>
    text.trim() === '' ? rest.placeholder !== undefined : readNumber(text, rule) !== undefined;
  const range = { min: rule.min, max: [rule.max, rule.unit].join(' ').trim() };
  return (
    <TextField
      {...rest}
      value={`${value ?? ''}`}
      unit={rule.unit}
      problemOf={(text) => (isAllowed(text) ? undefined : t(rule.decimals ? 'field.number' : 'field.whole', range))}
      onCommit={(text) => onCommit(readNumber(text, rule))}
    />
  );
}

/** Shows a choice at once, while the run that it asks for is being made. */
function useChosen<Value>(value: Value, onChoose: (value: Value) => unknown): [Value, (value: Value) => void] {
  const [shown, show] = useOptimistic(value);
  const choose = (chosen: Value): void =>
    startTransition(async () => {
      show(chosen);
      await onChoose(chosen);
    });
  return [shown, choose];
}

interface SelectProps<Value> extends Labelled {
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  onChoose(value: NoInfer<Value>): unknown;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): ReactElement {
  const { value, options, onChoose, ...labelled } = props;
  const id = useId();
  const [shown, choose] = useChosen(value, onChoose);
  return (
    <Row id={id} {...labelled}>
      <select
        id={id}
        className="field"
        value={shown}
        aria-describedby={`${id}-notes`}
        onChange={({ target }) => choose(options[target.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </Row>
  );
}

interface SwitchProps extends Labelled {
  value: boolean;
  onChoose(value: boolean): unknown;
}

export function Switch({ value, onChoose, ...labelled }: SwitchProps): ReactElement {
  const id = useId();
  const [shown, choose] = useChosen(value, onChoose);
  return (
    <Row id={id} {...labelled}>
      <input
        id={id}
        type="checkbox"
        className="switch"
        checked={shown}
        aria-describedby={`${id}-notes`}
        onChange={({ target }) => choose(target.checked)}
      />
    </Row>
  );
}
