import type { ReactElement } from 'react';

export function EmbedPage(): ReactElement {
  return <div />;
}
