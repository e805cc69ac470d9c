import type { SlotRange } from '../transport/events.ts';
import type { RawReply } from '../transport/ports.ts';
import { decodeReply } from '../transport/replies.ts';
import { splitAddress } from '../transport/url.ts';

export interface Layout {
  /** In slot order. */
  ranges: SlotRange[];
  /** Every master, in slot order, with its replicas that have not failed. */
  shards: Map<string, string[]>;
}

interface Redirect {
  route: 'moved' | 'ask';
  slot: number;
  address: string;
}

type NodeEntry = [host: string | null, port: number];
type SlotsEntry = [first: number, last: number, master: NodeEntry, ...replicas: NodeEntry[]];

/** A node that gives no host means the one at which it was reached. */
function addressOf([host, port]: NodeEntry, from: string): string {
  return `${host || splitAddress(from).host}:${port}`;
}

export function parseClusterSlots(reply: RawReply, from: string): Layout {
  const entries = (decodeReply(reply) as SlotsEntry[]).toSorted(([a], [b]) => a - b);
  return {
    ranges: entries.map(([first, last, master]) => ({ first, last, address: addressOf(master, from) })),
    shards: new Map(
      entries.map(([, , master, ...replicas]) => [
        addressOf(master, from),
        replicas.map((replica) => addressOf(replica, from)),
      ]),
    ),
  };
}

export function parseRedirect(error: string, from: string): Redirect | undefined {
  const [, kind, slot, host = '', port] = /^(MOVED|ASK) (\d+) (\S*):(\d+)$/.exec(error) ?? [];
  if (kind === undefined) return undefined;
  return {
    route: kind === 'ASK' ? 'ask' : 'moved',
    slot: Number(slot),
    address: addressOf([host, Number(port)], from),
  };
}
