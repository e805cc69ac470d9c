import { merged } from '../kernel/merged.ts';
import type { Bytes } from '../resp/bytes.ts';
import type { Endpoint } from './conf.ts';

/** What a Sentinel reads from a data node's INFO. */
export interface Report {
  readonly runId: string;
  readonly role: 'master' | 'slave';
  readonly replicas: readonly Endpoint[];
  readonly master: Endpoint;
  readonly isLinkUp: boolean;
  /** 0 while the link to its master is up, and negative if it has never been. */
  readonly linkDownMs: number;
  readonly priority: number;
  readonly offset: number;
}

export const NO_REPORT: Omit<Report, 'role'> = {
  runId: '',
  replicas: [],
  master: { ip: '?', port: 0 },
  isLinkUp: false,
  linkDownMs: 0,
  priority: 100,
  offset: 0,
};

/** A master says nothing of a replica's fields, which then stay as they were in `previous`. */
export function parseReport(info: Bytes, previous: Report): Report {
  const field = (name: string): string | undefined => {
    const label = `\n${name}:`;
    const start = info.indexOf(label);
    return start < 0 ? undefined : info.slice(start + label.length, info.indexOf('\r', start));
  };
  const replicaLines = [...info.matchAll(/^slave\d+:ip=([^,]*),port=(\d+)/gm)];
  const common = {
    runId: field('run_id') ?? '',
    replicas: replicaLines.map(([, ip = '', port]) => ({ ip, port: Number(port) })),
    linkDownMs: 1000 * Number(field('master_link_down_since_seconds') ?? 0),
  };
  if (field('role') !== 'slave') return merged(previous, { role: 'master', ...common });
  return {
    role: 'slave',
    ...common,
    master: { ip: field('master_host') ?? '?', port: Number(field('master_port')) },
    isLinkUp: field('master_link_status') === 'up',
    priority: Number(field('slave_priority')),
    offset: Number(field('slave_repl_offset')),
  };
}
