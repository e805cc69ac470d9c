/** What it takes to serve a scenario to real clients, but for the sockets and the clock. */

export { BUS_PORT_OFFSET } from '../cluster/member.ts';
export { FIRST_PORT, placements } from '../node/topology.ts';
export { TOPOLOGY_KINDS } from '../scenario/file/schema.ts';
export { type LiveNode, LiveWorld } from './live-world.ts';
export type { DropReason, Wire } from './wire-connection.ts';
