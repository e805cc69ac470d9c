import { useSyncExternalStore } from 'react';

export function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export const useHash = (): string => useSyncExternalStore(onHashChange, () => location.hash);
