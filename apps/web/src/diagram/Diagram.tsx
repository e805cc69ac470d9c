import type { ReactElement } from 'react';

export function Diagram(): ReactElement {
  return <div />;
}
