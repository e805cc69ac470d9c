import type { World } from '@slotscope/sim-core/view';

/** Room for the moments, down the left side. */
export const GUTTER = 62;
export const FONT_SIZE = 11;
const NARROWEST = 39;

export interface Columns {
  /** Each lifeline, from left to right. */
  xs: ReadonlyMap<string, number>;
  spacing: number;
  width: number;
  /** Where the hosts' colours come from. */
  world: World;
}

export function layOutColumns(hosts: readonly string[], world: World, roomWidth: number): Columns {
  const spacing = Math.max(NARROWEST, Math.floor((roomWidth - GUTTER) / Math.max(1, hosts.length)));
  const xs = new Map(hosts.map((host, index) => [host, GUTTER + Math.round(spacing * (index + 0.5))]));
  return { xs, spacing, width: Math.max(roomWidth, GUTTER + spacing * hosts.length), world };
}
