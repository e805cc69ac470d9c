import type { FigureName } from './catalogue.ts';
import type { Guest } from './guest.ts';

export interface Carried {
  to: FigureName;
  guest: Guest;
  /** The address of the figure that it came from. */
  backHref: string;
}

let latest: Carried | undefined;

/** After a reload or in another tab, the address opens the figure with its own keys. */
export const hrefOfCarried = (to: FigureName): string => `#/internals/${to}?carried`;

export function carry(to: FigureName, guest: Guest): void {
  latest = { to, guest, backHref: location.hash };
}

export const carriedAt = (hash: string): Carried | undefined =>
  latest && hash === hrefOfCarried(latest.to) ? latest : undefined;
