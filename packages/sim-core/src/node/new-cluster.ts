import { SLOT_COUNT } from 'redisson-ts/core';
import type { ClusterRecord, MemberRecord } from '../cluster/member.ts';
import type { SlotSpan } from '../events/index.ts';

export type Founder = Omit<MemberRecord, 'configEpoch' | 'slots'>;

/** Even shares, each ending on the nearest whole slot. redis-cli adds them up in single precision, and it shows. */
function splitSlots(masters: number): SlotSpan[] {
  const share = Math.fround(SLOT_COUNT / masters);
  let cursor = 0;
  let first = 0;
  return Array.from({ length: masters }, (_, index) => {
    cursor = Math.fround(cursor + share);
    const span: SlotSpan = [first, index === masters - 1 ? SLOT_COUNT - 1 : Math.round(cursor - 1)];
    first = span[1] + 1;
    return span;
  });
}

/** A cluster node that has met nobody. */
export function bareNode(founder: Founder): ClusterRecord {
  return { currentEpoch: 0, members: [{ ...founder, ip: '', configEpoch: 0, slots: [] }] };
}

/** What `redis-cli --cluster create` leaves on every node: epochs from 1 in order of listing. Masters come first. */
export function newCluster(founders: readonly Founder[]): ClusterRecord {
  const shares = splitSlots(founders.filter(({ masterId }) => masterId === null).length);
  return {
    currentEpoch: founders.length,
    members: founders.map((founder, index) => ({
      ...founder,
      configEpoch: index + 1,
      slots: shares.slice(index, index + 1),
    })),
  };
}
