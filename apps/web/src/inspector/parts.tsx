import type { State } from '@slotscope/sim-core/why';
import { type CSSProperties, type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { askAboutState } from './inquiry.ts';

const MOST_ROWS = 8;

export function Heading({
  name,
  detail,
  style,
}: {
  name: string;
  detail?: string;
  style?: CSSProperties;
}): ReactElement {
  return (
    <h2 className="inspector-heading" style={style}>
      {name} <span className="mono muted">{detail}</span>
    </h2>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

export function Row({
  name,
  className,
  why,
  children,
}: {
  why?: ReactElement;
  name: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="row">
      <span className="muted">{name}</span>
      <span className={className}>{children}</span>
      {why}
    </div>
  );
}

export function WhyButton({ what, onClick }: { what: string; onClick(): void }): ReactElement {
  const { t } = useTranslation();
  const label = t('why.ask-of', { what });
  return (
    <button type="button" className="why" aria-label={label} title={t('why.title')} onClick={onClick}>
      ?
    </button>
  );
}

export function WhyState({ state, describe }: { state: State; describe(): string }): ReactElement {
  return <WhyButton what={describe()} onClick={() => askAboutState(state, describe)} />;
}

interface StateRowProps {
  state: State;
  /** The question outlives the row, so this uses i18next's own `t`, which follows a change of language. */
  words(): [name: string, value: string];
  className?: string;
}

/** A row that can be asked why. */
export function StateRow({ state, words, className }: StateRowProps): ReactElement {
  const [name, value] = words();
  return (
    <Row name={name} className={className} why={<WhyState state={state} describe={() => words().join(' · ')} />}>
      {value}
    </Row>
  );
}

/** The first rows of a list that a large cluster makes long. */
export function Few<Item>({
  items,
  children,
}: {
  items: readonly Item[];
  children(item: Item): ReactNode;
}): ReactElement {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {(isOpen ? items : items.slice(0, MOST_ROWS)).map(children)}
      {items.length > MOST_ROWS && (
        <button type="button" className="more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t('inspector.show-fewer') : t('inspector.show-all', { count: items.length })}
        </button>
      )}
    </>
  );
}
