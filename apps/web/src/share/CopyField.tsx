import './copy-field.css';
import { type ReactElement, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

export function CopyField({
  kind,
  text,
  label,
}: {
  kind: 'link' | 'embed';
  text: string;
  label?: string;
}): ReactElement {
  const { t } = useTranslation();
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'by-hand'>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      // A page served over plain HTTP has no clipboard.
      field.current?.focus();
      setOutcome('by-hand');
    }
  };
  return (
    <div className="copy-field">
      <label className="eyebrow" htmlFor={id}>
        {label ?? t(`share.field.${kind}`)}
      </label>
      <span role="status" className={outcome === 'copied' ? 'good' : 'between'}>
        {outcome && t(`share.${outcome}`)}
      </span>
      <input
        ref={field}
        id={id}
        className="field mono"
        readOnly
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <button type="button" className={kind === 'link' ? 'button primary' : 'button'} onClick={copy}>
        {t(`share.copy.${kind}`)}
      </button>
    </div>
  );
}
