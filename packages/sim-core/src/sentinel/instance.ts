import type { EventId } from '../events/index.ts';
import type { Bytes } from '../resp/bytes.ts';
import type { Server } from '../server/server.ts';
import { addressOf, type Endpoint, MASTER_NAME } from './conf.ts';
import { Link } from './link.ts';
import { HELLO_PERIOD_MS, LONG_AGO_MS, lastDoneAtMs } from './periods.ts';
import { NO_REPORT, type Report } from './report.ts';

/** A conclusion that holds since `atMs`. */
export interface Verdict {
  readonly atMs: number;
  readonly event: EventId;
}

export interface Vote {
  /** Undefined before the first vote, and after a restart or a switch. */
  readonly leaderId: string | undefined;
  readonly epoch: number;
}

/** What a Sentinel keeps of anything that it watches. */
abstract class Watched implements Endpoint {
  readonly ip: string;
  readonly port: number;
  readonly link: Link;
  sdown: Verdict | undefined;
  /** Stays when the SDOWN ends. */
  lastSdownAtMs = LONG_AGO_MS;
  helloSentAtMs: number;

  constructor(
    private readonly server: Server,
    endpoint: Endpoint,
    onHello?: (hello: Bytes) => void,
  ) {
    this.ip = endpoint.ip;
    this.port = endpoint.port;
    this.link = new Link(server, addressOf(endpoint), onHello);
    this.helloSentAtMs = lastDoneAtMs(server, HELLO_PERIOD_MS);
  }

  /** For the trace. */
  get name(): string {
    return this.server.nameAt(addressOf(this));
  }
}

/** The master or a replica. `kind` is what the Sentinel takes it for, and `report.role` what it says itself. */
export class DataNode extends Watched {
  report: Report;
  reportAtMs = LONG_AGO_MS;
  roleSinceMs: number;
  /** Since when it has named the same master. */
  followingSinceMs: number;

  constructor(
    server: Server,
    readonly kind: 'master' | 'slave',
    endpoint: Endpoint,
    onHello: (hello: Bytes) => void,
  ) {
    super(server, endpoint, onHello);
    this.report = { ...NO_REPORT, role: kind };
    this.roleSinceMs = this.followingSinceMs = server.host.wallMs;
  }
}

/** Another Sentinel. */
export class Peer extends Watched {
  readonly kind = 'sentinel';
  helloHeardAtMs: number;
  /** The arrival of its latest answer, if that said that the master is down. */
  agreement: { readonly event: EventId | null } | undefined;
  answeredAtMs = LONG_AGO_MS;
  /** A question about the master is on its way. */
  isBeingAsked = false;
  vote: Vote = { leaderId: undefined, epoch: 0 };

  constructor(
    server: Server,
    readonly id: string,
    endpoint: Endpoint,
  ) {
    super(server, endpoint);
    this.helloHeardAtMs = server.host.wallMs;
  }
}

export type Instance = DataNode | Peer;

/** What Sentinel's replies and events call it. */
export function listedName(instance: Instance): string {
  if (instance.kind === 'sentinel') return instance.id;
  return instance.kind === 'master' ? MASTER_NAME : addressOf(instance);
}
