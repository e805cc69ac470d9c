import type { ReactElement } from 'react';

export function Log(): ReactElement {
  return <div />;
}
