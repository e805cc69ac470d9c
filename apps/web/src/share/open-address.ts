import { open } from '../sandbox/changes.ts';
import { STARTER } from '../sandbox/starter.ts';
import { useSandbox } from '../sandbox/store.ts';

export async function openAddress(_hash: string): Promise<void> {
  await open(useSandbox.getState().text || STARTER, { atMs: 0, selection: null });
}
