import type { ReactElement } from 'react';

export function SetupPanel(): ReactElement {
  return <div />;
}
