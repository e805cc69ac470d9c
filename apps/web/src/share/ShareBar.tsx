import type { ReactElement } from 'react';
import { edit, open } from '../sandbox/changes.ts';
import { SeedField } from '../shell/SeedField.tsx';

export function ShareBar(): ReactElement {
  return (
    <>
      <SeedField largest={Number.MAX_SAFE_INTEGER} onChoose={(seed) => void edit([{ set: ['seed'], value: seed }])} />
      <input
        type="file"
        hidden
        data-testid="import"
        onChange={async ({ target }) => open((await target.files?.[0]?.text()) ?? '', { atMs: 0, selection: null })}
      />
    </>
  );
}
