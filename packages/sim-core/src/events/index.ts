import type { Kernel } from '../kernel/kernel.ts';
import type { Stamped } from '../kernel/trace.ts';
import type { AppEvent, ScenarioEvent } from './app.ts';
import type { ClusterEvent } from './cluster.ts';
import type { NetworkEvent } from './messages.ts';
import type { ServerEvent } from './node.ts';
import type { PersistenceEvent } from './persistence.ts';
import type { ReplicationEvent } from './replication.ts';
import type { SentinelEvent } from './sentinel.ts';
import type { StoreEvent } from './store.ts';

export type { EventId } from '../kernel/trace.ts';
export type * from './app.ts';
export type * from './cluster.ts';
export type * from './messages.ts';
export type * from './node.ts';
export type * from './persistence.ts';
export type * from './replication.ts';
export type * from './sentinel.ts';
export type * from './store.ts';

/** Everything that can happen in a run. Events hold data and no prose: each reader words them itself. */
export type SimEvent =
  | NetworkEvent
  | ServerEvent
  | PersistenceEvent
  | ReplicationEvent
  | ClusterEvent
  | SentinelEvent
  | AppEvent
  | StoreEvent
  | ScenarioEvent;

export type TraceEvent = Stamped<SimEvent>;
export type EventType = SimEvent['type'];
export type EventOf<Type extends EventType> = Extract<TraceEvent, { type: Type }>;
export type SimKernel = Kernel<SimEvent>;
