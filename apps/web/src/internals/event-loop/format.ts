export const clientName = (client: number): string => String.fromCharCode(65 + client);

const short = (number: number, digits: number): string =>
  number.toLocaleString('en', { maximumFractionDigits: digits });

/** Always microseconds, so that any two times compare at a glance. */
export const micros = (ns: number): string => `${short(ns / 1000, ns < 100_000 ? 1 : 0)}\u00a0µs`;

export const size = (bytes: number): string => (bytes < 1000 ? `${bytes}\u00a0B` : `${short(bytes / 1000, 1)}\u00a0kB`);
