import type { ReactElement } from 'react';

export function ActPanel(): ReactElement {
  return <div />;
}
