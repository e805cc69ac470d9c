import { expect } from 'vitest';

export const errorWith = (text: string) => ({ error: expect.stringContaining(text) });

/** Within 50 ms. */
export const near = (ms: number) => expect.closeTo(ms, -2);
