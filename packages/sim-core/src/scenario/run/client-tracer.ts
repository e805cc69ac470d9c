import { type ClientEvent, keySlot } from 'redisson-ts/core';
import type { AppEvent, EventId, TracedClientEvent } from '../../events/index.ts';
import { merged } from '../../kernel/merged.ts';
import type { Network } from '../../network/network.ts';
import { type Bytes, toArray } from '../../resp/bytes.ts';
import { assignSlots, ownerOf, type SlotTable, slotTable } from '../../view/slot-table.ts';
import { LIMITS } from '../limits.ts';
import type { Member } from './endpoint.ts';

/** Whatever the client does next, it does because of these. */
const LEADING_EVENTS: readonly ClientEvent['type'][] = ['lock.acquired', 'lock.woken', 'lock.lost', 'request.retrying'];

/**
 * Puts one client's events into the trace. Several requests may interleave in one turn of async code,
 * so each is tied to its own earlier event, and not to whichever happened last.
 */
export class ClientTracer {
  private readonly unrouted = new Map<number, EventId>();
  private readonly routed = new Map<number, EventId>();
  private isTraffic = false;
  private master: string | undefined;
  private slots: SlotTable = [];

  constructor(
    private readonly network: Network,
    private readonly app: string,
    private readonly member?: Member,
  ) {}

  record(event: ClientEvent): void {
    if (event.type === 'listener.failed' || event.type === 'transfer.failed') return;
    const { trace } = this.network.kernel;
    const traced = this.member ? this.ofMember(this.translate(event), this.member) : this.translate(event);
    if (!traced) return;
    this.noteRoutes(traced);
    if (event.type === 'request.started') this.unrouted.set(event.request, trace.emit(traced));
    else if (event.type === 'request.routed') {
      // A later attempt is caused by the redirect or the retry that called for it.
      const cause = this.unrouted.get(event.request) ?? trace.cause;
      this.unrouted.delete(event.request);
      this.routed.set(
        event.request,
        trace.because(cause, () => trace.emit(traced)),
      );
    } else if (LEADING_EVENTS.includes(event.type)) trace.enter(traced);
    else trace.emit(traced);

    if (event.type === 'request.finished') {
      this.unrouted.delete(event.request);
      this.routed.delete(event.request);
    }
  }

  /** Marks the request that `start` makes as a `traffic` step's. */
  asTraffic<Result>(start: () => Result): Result {
    this.isTraffic = true;
    const result = start();
    this.isTraffic = false;
    return result;
  }

  /** Runs `send` as an effect of the request's latest routing. */
  onBehalfOf(request: number | undefined, send: () => void): void {
    const { trace } = this.network.kernel;
    const routed = request === undefined ? undefined : this.routed.get(request);
    trace.because(routed ?? trace.cause, send);
  }

  /** Each client counts its requests from the start, and the trace must tell those of one app apart. */
  numberOf(request: number): number {
    return this.member ? (this.member.position + 1) * LIMITS.events + request : request;
  }

  /** The node that the client now takes for this key's master, if it has a view on that. */
  masterFor(key: Bytes): string | undefined {
    return this.master ?? ownerOf(this.slots, keySlot(toArray(key))) ?? undefined;
  }

  private noteRoutes(event: AppEvent): void {
    if (event.type === 'master.changed') this.master = event.node;
    else if (event.type === 'slotmap.loaded') this.slots = slotTable(event.ranges);
    else if (event.type === 'slotmap.changed')
      this.slots = assignSlots(this.slots, [event.slot, event.slot], event.node);
  }

  private ofMember(event: AppEvent, { node }: Member): AppEvent | undefined {
    // The app's master is that of its main client.
    if (event.type === 'master.changed') return undefined;
    // A RedLock polls, so a try that ends on one node is not the task giving up.
    if (event.type === 'lock.gave-up') {
      const { app, lock, owner, reason } = event;
      return reason === 'busy'
        ? { type: 'lock.waiting', app, lock, owner, kind: 'redlock', on: node, ttlMs: -1 }
        : undefined;
    }
    if ('request' in event) return merged(event, { request: this.numberOf(event.request) });
    return 'lock' in event ? Object.assign(event, { kind: 'redlock', on: node }) : event;
  }

  private translate(event: TracedClientEvent): AppEvent {
    const { app } = this;
    const nodeAt = (address: string): string => this.network.hostAt(address)?.name ?? address;
    if (event.type === 'slotmap.loaded') {
      const ranges = event.ranges.map(({ first, last, address }) => ({
        slots: [first, last] as const,
        node: nodeAt(address),
      }));
      return { type: event.type, app, ranges };
    }
    if (event.type === 'request.started' && event.operation === 'command' && this.isTraffic)
      return merged(event, { app, traffic: true });
    // Spelt out, as every request has one, and a rest pattern is slow.
    if (event.type === 'request.routed') {
      const { type, request, route, use } = event;
      return { type, request, route, use, app, node: nodeAt(event.address) };
    }
    if (event.type === 'lock.acquired') {
      const { token, ...grant } = event;
      return merged(grant, token === undefined ? { app } : { app, token: Number(token) });
    }
    if (!('address' in event)) return merged(event, { app });
    const { address, ...rest } = event;
    return merged(rest, { app, node: nodeAt(address) });
  }
}
