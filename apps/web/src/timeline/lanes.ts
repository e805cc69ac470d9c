import {
  type EventId,
  isCluster,
  type Span,
  type TraceEvent,
  type TtlTooth,
  type World,
} from '@slotscope/sim-core/view';
import { group, groups, sort } from 'd3-array';
import { t } from 'i18next';
import type { Recording } from '../simulation/recording.ts';
import { hostName } from '../wording/format.ts';
import { skewBars, slowBars } from './disturbances.ts';
import { spanText, synchronizerLanes } from './kinds.ts';
import { fencingLane, lossLane, rivalries } from './violations.ts';

export interface Bar {
  kind: Span['kind'] | 'violation' | 'slow' | 'skew';
  fromMs: number;
  toMs: number;
  text: string;
  /** For a bar too short for `text`. */
  short?: string;
}

export interface Mark {
  id: EventId;
  atMs: number;
  text: string;
  tone: 'plain' | 'between' | 'broken' | 'good';
}

/** One row of the timeline: bars and marks, or a lock's sawtooth. */
export interface Lane {
  id: string;
  name: string;
  bars: Bar[];
  marks: Mark[];
  teeth?: TtlTooth[];
}

const LANE_EVENT = /^(redirect|sync|sentinel|node|clock|latch|limiter)\.|^link\.slowed/;

export function isBusy({ bars, marks, teeth }: Lane): boolean {
  return bars.length + marks.length > 0 || teeth !== undefined;
}

/** The few events that lanes are made from, found in one pass. A `traffic` step's requests are not among them. */
function laneEvents(events: readonly TraceEvent[]): TraceEvent[] {
  const wanted = new Map<string, boolean>();
  return events.filter((event) => {
    const { type } = event;
    if (type === 'request.started') return event.operation === 'command' && !event.traffic;
    if (!wanted.has(type)) wanted.set(type, LANE_EVENT.test(type));
    return wanted.get(type);
  });
}

function hostOf(event: TraceEvent): string | undefined {
  return 'app' in event ? event.app : 'host' in event ? event.host : 'node' in event ? event.node : undefined;
}

/** `world` is the one at the run's end, which has every host. A violation after `horizonMs` would give the future away. */
export function lanesOf(recording: Recording, world: World, horizonMs: number): Lane[] {
  const { history, spans, lockTtls, durationMs, result } = recording;
  const violations = result.violations.filter(({ at }) => at <= horizonMs);
  const hasPermits = result.holds.some(({ kind }) => kind === 'semaphore');
  const overlap = t('timeline.overlap', { context: hasPermits ? 'shared' : undefined });
  const events = laneEvents(history.events);
  const eventsByHost = group(events, hostOf);
  const spansByHost = group(spans, ({ kind, event }) => (kind === 'migration' ? undefined : hostOf(event)));
  const hostLane = (host: string): Lane => {
    // Waits are drawn first, so that one thread's wait does not cover another's hold.
    const own = sort(spansByHost.get(host) ?? [], ({ kind }) => kind !== 'wait');
    const bars = [...own.map(lockTtls.size > 1 ? namedBarOf : barOf), ...rivalries(host, violations, overlap)];
    const locks = new Set(spansByHost.get(host)?.map(({ event }) => 'lock' in event && event.lock));
    // A hand-made lock's own commands are what its bars already show.
    const marks = (eventsByHost.get(host) ?? []).flatMap((event): Mark[] =>
      event.type === 'request.started' && !locks.has(event.key ?? '')
        ? [{ id: event.id, atMs: event.at, text: event.key ?? '', tone: 'plain' }]
        : [],
    );
    return { id: host, name: hostName(host), bars, marks };
  };
  const clocks = [...world.skews.keys()].map((host) => ({
    id: `clock-${host}`,
    name: t('timeline.clock', { host: hostName(host) }),
    bars: skewBars(eventsByHost.get(host) ?? [], durationMs),
    marks: [],
  }));
  const moves = spans.filter(({ kind }) => kind === 'migration').map(barOf);
  // A row of migrations would run through the words of the redirects that they cause.
  const areApart = moves.length > 1;
  const decisions = {
    id: 'cluster',
    name: t(isCluster(world) ? 'timeline.cluster' : 'timeline.decisions'),
    bars: areApart ? [] : moves,
    marks: decisionMarks(events),
  };
  const migrations = {
    id: 'migrations',
    name: t('timeline.migrations'),
    bars: areApart ? moves : [],
    marks: [],
  };
  const network = { id: 'network', name: t('timeline.network'), bars: cutBars(spans), marks: [] };
  const slow = { id: 'slow', name: t('timeline.slow-links'), bars: slowBars(events, durationMs), marks: [] };
  return [
    ...[...world.apps.keys()].map(hostLane),
    ...synchronizerLanes(events),
    ...[...lockTtls].map(([lock, teeth]) => ({ id: 'ttl', name: `${lock} TTL`, bars: [], marks: [], teeth })),
    ...[
      ...[...world.nodes.keys()].map(hostLane),
      lossLane(violations),
      fencingLane(violations),
      migrations,
      decisions,
      network,
      slow,
      ...clocks,
    ].filter(isBusy),
  ];
}

/** A partition cuts many links at once, and is one bar. */
function cutBars(spans: readonly Span[]): Bar[] {
  return groups(
    spans.filter(({ kind, fromMs, toMs }) => kind === 'cut' && toMs > fromMs),
    ({ fromMs, toMs }) => `${fromMs} ${toMs}`,
  ).map(([, cuts]) => ({ ...barOf(cuts[0] as Span), ...(cuts.length > 2 && { text: t('timeline.partition') }) }));
}

/** Each redirect, sync and change of role, and the first time that each suspicion arises. */
function decisionMarks(events: readonly TraceEvent[]): Mark[] {
  const suspected = new Set<string>();
  return events.flatMap((event): Mark[] => {
    const mark = (text: string, tone: Mark['tone']): Mark[] => [{ id: event.id, atMs: event.at, text, tone }];
    const word = event.type.replace(/.*\./, '').toUpperCase();
    switch (event.type) {
      case 'redirect.moved':
      case 'redirect.ask':
      case 'redirect.tryagain':
        return mark(word, 'between');
      case 'node.pfail':
      case 'node.fail':
      case 'sentinel.sdown':
      case 'sentinel.odown':
        if (suspected.has(word)) return [];
        suspected.add(word);
        return mark(word, word === 'FAIL' || word === 'ODOWN' ? 'broken' : 'between');
      case 'node.promoted':
        return mark(t('timeline.promoted', { node: event.node }), 'good');
      case 'sync.full':
      case 'sync.partial':
        return mark(t(`timeline.${word.toLowerCase()}-sync`, { replica: event.replica }), 'plain');
      default:
        return [];
    }
  });
}

/** Where several locks are in play, a hold says which. */
function namedBarOf(span: Span): Bar {
  const { kind, event } = span;
  const bar = barOf(span);
  if (kind !== 'hold' || event.type !== 'hold.began' || event.kind) return bar;
  return event.members
    ? { ...bar, short: t('timeline.hold-several', { total: event.members.length }) }
    : { ...bar, text: t('timeline.hold-named', { lock: event.lock }), short: event.lock };
}

function barOf({ kind, event, fromMs, toMs }: Span): Bar {
  const replace = { ...event, from: 'from' in event && hostName(event.from) };
  return { kind, fromMs, toMs, text: spanText(kind, event) ?? t(`timeline.${kind}`, { replace }) };
}
