import type { ReactElement } from 'react';
import { open } from '../sandbox/changes.ts';

export function ShareBar(): ReactElement {
  return (
    <input
      type="file"
      hidden
      data-testid="import"
      onChange={async ({ target }) => open((await target.files?.[0]?.text()) ?? '', { atMs: 0, selection: null })}
    />
  );
}
