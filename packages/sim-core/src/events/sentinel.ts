import type { EventId } from '../kernel/trace.ts';

/** `node` is the suspect, and `by` the Sentinel that holds this opinion of it. */
interface Opinion {
  node: string;
  by: string;
}

/** Except in an opinion, `node` is the Sentinel. */
export type SentinelEvent =
  /** `node` has given no good reply for `silentMs`, or is a master that has long called itself a replica. */
  | ({ type: 'sentinel.sdown'; silentMs: number } & Opinion)
  /** `agreeing` starts with `by`. `grounds` holds its SDOWN and the answers of the others. */
  | ({ type: 'sentinel.odown'; agreeing: readonly string[]; quorum: number; grounds: readonly EventId[] } & Opinion)
  /** Still SDOWN, but fewer than the quorum now agree. */
  | ({ type: 'sentinel.odown-lapsed' } & Opinion)
  /** Neither SDOWN nor ODOWN any more: it replied, or the Sentinel began afresh after a switch or SENTINEL RESET. */
  | ({ type: 'sentinel.cleared'; reason: 'reply' | 'reset' } & Opinion)
  | { type: 'sentinel.discovered'; node: string; member: string; via: 'info' | 'hello' }
  | { type: 'sentinel.candidate'; node: string; epoch: number }
  /** `voters` is empty after SENTINEL FAILOVER, which asks nobody. */
  | { type: 'sentinel.elected'; node: string; epoch: number; voters: readonly string[]; needed: number }
  /** `ranking` lists the eligible replicas, best first. */
  | {
      type: 'sentinel.selected';
      node: string;
      replica: string;
      ranking: readonly { name: string; priority: number; offset: number }[];
    }
  /** It sent `target` a REPLICAOF. `master` is null for NO ONE. */
  | {
      type: 'sentinel.instructed';
      node: string;
      target: string;
      master: string | null;
      reason: 'failover' | 'claims-master' | 'wrong-master';
    }
  /** It saw in INFO that the chosen replica is a master, and gives out that address from now on. */
  | { type: 'sentinel.confirmed'; node: string; master: string; epoch: number }
  /** It now watches `master`, under this config epoch. */
  | { type: 'sentinel.switched'; node: string; master: string; epoch: number; via: 'start' | 'failover' | 'hello' }
  | { type: 'sentinel.aborted'; node: string; reason: 'not-elected' | 'no-good-slave' | 'slave-timeout' }
  | { type: 'sentinel.tilt'; node: string; on: boolean };
