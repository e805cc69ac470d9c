import type { ReactElement } from 'react';

export function Keyspace(): ReactElement {
  return <div />;
}
