import type { EventOf } from '../events/index.ts';
import type { Argv } from '../resp/reply.ts';
import type { DataNode } from './instance.ts';
import type { Sentinel } from './sentinel.ts';

/** Its clients are dropped, so that they ask a Sentinel again who the master is. */
const AFTERMATH: readonly Argv[] = [
  ['CONFIG', 'REWRITE'],
  ['CLIENT', 'KILL', 'TYPE', 'normal'],
  ['CLIENT', 'KILL', 'TYPE', 'pubsub'],
];

/** Tells `target` to follow `master`, or with null to be one. The reply is not read: INFO will show what came of it. */
export function instruct(
  { server }: Sentinel,
  target: DataNode,
  master: DataNode | null,
  reason: EventOf<'sentinel.instructed'>['reason'],
): void {
  const { trace, name: node } = server;
  const order = master ? ['SLAVEOF', master.ip, String(master.port)] : ['SLAVEOF', 'NO', 'ONE'];
  const decision = { node, target: target.name, master: master?.name ?? null, reason };
  trace.because(trace.emit({ type: 'sentinel.instructed', ...decision }), () =>
    target.link.send([['MULTI'], order, ...AFTERMATH, ['EXEC']], 'ordinary'),
  );
}
