import type { ReactElement } from 'react';

export function Editor(): ReactElement {
  return <div />;
}
