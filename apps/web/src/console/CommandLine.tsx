import './command-line.css';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assistance, Completion } from './assist.ts';

/** Safari ends a composition before the key that ends it comes, and marks that key only by this code. */
const IME_KEY_CODE = 229;

interface CommandLineProps {
  prompt: string;
  line: string;
  assistance: Assistance;
  /** Newest first. */
  history(): string[];
  onChange(line: string): void;
  onEnter(): void;
}

export function CommandLine({ prompt, line, assistance, history, onChange, onEnter }: CommandLineProps): ReactElement {
  const { t } = useTranslation();
  const id = useId();
  const { hint, partial, completions } = assistance;
  // Only typing makes Tab complete. After a completion or Escape it leaves the field, as it does everywhere else.
  const [offer, setOffer] = useState<'none' | 'typing' | 'asked'>('none');
  const [active, setActive] = useState(-1);
  const recall = useRef({ position: -1, unsent: '' });
  const canComplete = offer !== 'none' && completions.length > 0;
  const isUnfinished = partial !== '' && completions.some(({ word }) => word.length > partial.length);
  const isListed = canComplete && (offer === 'asked' || isUnfinished);
  const chosen = isListed ? completions[active] : undefined;

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  const change = (next: string, nextOffer: typeof offer): void => {
    onChange(next);
    setOffer(nextOffer);
    setActive(-1);
  };
  const accept = ({ word }: Completion): void =>
    change(`${line.slice(0, line.length - partial.length)}${word} `, 'none');
  const browse = (steps: number): void => {
    const position = recall.current.position + steps;
    const unsent = recall.current.position < 0 ? line : recall.current.unsent;
    const recalled = position === -1 ? unsent : history()[position];
    if (recalled === undefined) return;
    recall.current = { position, unsent };
    change(recalled, 'none');
  };

  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key, currentTarget: field } = event;
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE || event.shiftKey) return;
    const [first] = completions;
    const isUp = key === 'ArrowUp';
    const linesBeyond = isUp ? line.slice(0, field.selectionStart) : line.slice(field.selectionEnd);
    if (key === 'Enter' && chosen) accept(chosen);
    else if (key === 'Enter') {
      recall.current.position = -1;
      setOffer('none');
      onEnter();
    } else if (key === 'Tab' && canComplete && first && field.selectionStart === line.length) {
      if (isListed || completions.length === 1) accept(chosen ?? first);
      else setOffer('asked');
    } else if (key === 'Escape' && canComplete) change(line, 'none');
    else if (!isUp && key !== 'ArrowDown') return;
    else if (isListed)
      setActive((isUp ? Math.max(active, 0) + completions.length - 1 : active + 1) % completions.length);
    else if (linesBeyond.includes('\n')) return;
    else browse(isUp ? 1 : -1);
    event.preventDefault();
  };

  return (
    <div className="command-line mono">
      {isListed && (
        <div id={id} className="popover completions" role="listbox" aria-label={t('console.completions')} tabIndex={-1}>
          {completions.map((completion, index) => (
            <button
              key={`${completion.word} ${completion.syntax}`}
              id={`${id}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => accept(completion)}
            >
              {completion.word} <span className="muted">{completion.syntax}</span>
            </button>
          ))}
        </div>
      )}
      <div className="typed">
        <div className="muted">
          <span data-testid="prompt">{prompt}</span>
          <span className="spacer">{line}</span>
          <span id={`${id}-hint`} className="syntax-hint">
            {hint}
          </span>{' '}
        </div>
        <textarea
          aria-label={t('console.command')}
          aria-describedby={`${id}-hint`}
          aria-autocomplete="list"
          aria-controls={isListed ? id : undefined}
          aria-activedescendant={chosen && `${id}-${active}`}
          style={{ textIndent: `${prompt.length}ch` }}
          rows={1}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          enterKeyHint="send"
          value={line}
          onChange={(event) => change(event.target.value, 'typing')}
          onBlur={() => setOffer('none')}
          onKeyDown={onKeyDown}
        />
      </div>
    </div>
  );
}
