import { display, isError, type TraceEvent } from '@slotscope/sim-core/view';

export interface Tenant {
  key: string;
  fate: 'kept' | 'evicted' | 'refused';
  hasTtl: boolean;
  reads: number;
  usedAt: number;
}

/** A node's keys in the order of their coming, with those that were evicted or never let in. */
export function readTenants(events: readonly TraceEvent[], node: string): Tenant[] {
  const tenants = new Map<string, Tenant>();
  for (const event of events) {
    if ('node' in event && event.node !== node) continue;
    if (event.type === 'keyspace.flushed') tenants.clear();
    else if (event.type === 'key.deleted' || event.type === 'key.expired') tenants.delete(event.key);
    else if (event.type === 'key.written') {
      const { key, expiresAt, at } = event;
      tenants.set(key, {
        key,
        fate: 'kept',
        hasTtl: expiresAt !== null,
        reads: tenants.get(key)?.reads ?? 0,
        usedAt: at,
      });
    } else if (event.type === 'key.evicted') {
      const tenant = tenants.get(event.key);
      if (tenant) tenant.fate = 'evicted';
    } else if (event.type === 'step.answered') {
      const [name = '', ...keys] = event.argv.map(display);
      const [key] = keys;
      if (isError(event.reply) && event.reply.error.startsWith('OOM') && key !== undefined && !tenants.has(key)) {
        tenants.set(key, { key, fate: 'refused', hasTtl: false, reads: 0, usedAt: event.at });
      }
      if (!/^m?get$/i.test(name)) continue;
      for (const tenant of keys.map((read) => tenants.get(read))) {
        if (tenant?.fate === 'kept') Object.assign(tenant, { reads: tenant.reads + 1, usedAt: event.at });
      }
    }
  }
  return [...tenants.values()];
}
