import type { CSSProperties, ReactElement, ReactNode } from 'react';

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
  children,
}: {
  name: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="row">
      <span className="muted">{name}</span>
      <span className={className}>{children}</span>
    </div>
  );
}
