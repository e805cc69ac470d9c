import './branch-count.css';
import type { ReactElement } from 'react';
import { useSandbox } from '../sandbox/store.ts';

/** For the Compare tab. It swells as a branch is kept, and stays out of the tab's name. */
export function BranchCount(): ReactElement | null {
  const branches = useSandbox((sandbox) => sandbox.branches);
  if (branches.length === 0) return null;
  return (
    <span key={branches.at(-1)?.id} className="branch-count" aria-hidden="true" data-testid="branch-count">
      {branches.length}
    </span>
  );
}
