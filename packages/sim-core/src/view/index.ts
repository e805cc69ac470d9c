export type * from '../events/index.ts';
export { keyName, keyOfName } from '../events/key-name.ts';
export { isHandMade, LOCK_KINDS, type LockKind, MEMBER_KINDS } from '../events/lock-kinds.ts';
export { RunningHash } from '../kernel/hash.ts';
export { WALL_CLOCK_ORIGIN_MS } from '../network/host.ts';
export { display, fromText } from '../resp/bytes.ts';
export { formatAnswer, formatCommand, formatReply, splitCommand } from '../resp/redis-cli.ts';
export { type Argv, isArray, isError, isStatus, type Reply } from '../resp/reply.ts';
export { matchesGlob } from '../store/glob.ts';
export { AvailabilityReader } from './availability.ts';
export { type Flight, FlightReader, type Redirect, readFlights, TRAFFIC_KINDS, type Traffic } from './flights.ts';
export { countUpTo, History } from './history.ts';
export { readLockTtls, type TtlTooth } from './lock-ttls.ts';
export { readScenes, type Scene } from './scenes.ts';
export { counterOf, placeInQueue, readersOf } from './sharing.ts';
export { ownerOf, type SlotRun, type SlotTable, staleRuns } from './slot-table.ts';
export { readSpans, type Span } from './spans.ts';
export {
  type AppView,
  asBelievedBy,
  configEpochOf,
  isCluster,
  type KeyView,
  type MigrationView,
  type NodeView,
  type RequestView,
  replicaLag,
  type Suspicion,
  sidesOf,
  type TaskView,
  trueSlots,
  type World,
} from './world.ts';
