import type { ReactElement } from 'react';

export function Compare(): ReactElement {
  return <div />;
}
