import type { ReactElement } from 'react';

export function Scripts(): ReactElement {
  return <div />;
}
