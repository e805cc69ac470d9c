import type { ReactElement } from 'react';

export function StepsPanel(): ReactElement {
  return <div />;
}
