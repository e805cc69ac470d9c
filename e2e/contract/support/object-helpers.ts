import type { Contract } from './backend.ts';

/** Waits for something that no promise tells of. */
export async function until({ sleep, now }: Contract, holds: () => unknown): Promise<void> {
  for (const endMs = now() + 20_000; !(await holds()); await sleep(20)) {
    if (now() > endMs) throw new Error(`Never came true: ${holds}`);
  }
}

/** A client whose events are kept. */
export async function observed({ connect }: Contract, options = {}) {
  const events = [];
  const redisson = await connect({ ...options, onEvent: (event) => events.push(event) });
  const seen = (type: string) => events.filter((event) => event.type === type);
  const blockedCount = () => seen('request.routed').filter(({ use }) => use === 'leased').length;
  return { redisson, events, seen, blockedCount };
}

export const range = (length: number) => Array.from({ length }, (_, index) => index);
