import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../shell/Icon.tsx';

interface GroupProps {
  title: string;
  children: ReactNode;
}

export function Group({ title, children }: GroupProps): ReactElement {
  return (
    <fieldset className="control-group">
      <legend className="eyebrow">{title}</legend>
      {children}
    </fieldset>
  );
}

export function FoldedGroup({ title, children }: GroupProps): ReactElement {
  return (
    <details className="control-group">
      <summary className="eyebrow">
        {title}
        <Icon shape="open" />
      </summary>
      {children}
    </details>
  );
}

interface ActionProps {
  /** One that is not on offer keeps its place, and the keyboard's focus. */
  offered?: boolean;
  hint?: string;
  onPress(): unknown;
  children: ReactNode;
}

export function Action({ offered = true, hint, onPress, children }: ActionProps): ReactElement {
  return (
    <button type="button" className="button" title={hint} aria-disabled={!offered} onClick={() => offered && onPress()}>
      {children}
    </button>
  );
}
