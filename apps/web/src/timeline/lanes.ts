import { type EventId, isCluster, type Span, type TraceEvent, type TtlTooth } from '@slotscope/sim-core/view';
import { groups } from 'd3-array';
import { t } from 'i18next';
import type { Recording } from '../simulation/recording.ts';
import { hostName } from '../wording/format.ts';

export interface Bar {
  kind: Span['kind'] | 'violation';
  fromMs: number;
  toMs: number;
  text: string;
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

export function lanesOf(recording: Recording): Lane[] {
  const { history, spans, lockTtls, durationMs } = recording;
  const world = history.worldAt(durationMs);
  const decisions = {
    id: 'cluster',
    name: t(isCluster(world) ? 'timeline.cluster' : 'timeline.decisions'),
    bars: spans.filter(({ kind }) => kind === 'migration').map(barOf),
    marks: decisionMarks(history.events),
  };
  const network = { id: 'network', name: t('timeline.network'), bars: cutBars(spans), marks: [] };
  const nodes = [...world.nodes.keys()].map((node) => nodeLane(node, recording));
  return [
    ...[...world.apps.keys()].map((app) => appLane(app, recording)),
    ...[...lockTtls].map(([lock, teeth]) => ({ id: 'ttl', name: `${lock} TTL`, bars: [], marks: [], teeth })),
    ...[...nodes, lossLane(recording), decisions, network].filter(({ bars, marks }) => bars.length + marks.length > 0),
  ];
}

function appLane(app: string, { spans, history, result }: Recording): Lane {
  const isOfApp = (event: TraceEvent): boolean => 'app' in event && event.app === app;
  const overlaps = result.violations.flatMap((violation) =>
    violation.check === 'mutual-exclusion' && violation.apps.includes(app)
      ? violationBar(violation.at, violation.to, t('timeline.overlap'))
      : [],
  );
  const marks = history.events.flatMap((event): Mark[] =>
    event.type === 'request.started' && event.operation === 'command' && isOfApp(event)
      ? [{ id: event.id, atMs: event.at, text: event.key ?? '', tone: 'plain' }]
      : [],
  );
  return {
    id: app,
    name: hostName(app),
    bars: [...spans.filter(({ event }) => isOfApp(event)).map(barOf), ...overlaps],
    marks,
  };
}

function nodeLane(node: string, { spans, result }: Recording): Lane {
  const faults = spans.filter(({ kind, event }) => kind !== 'migration' && 'node' in event && event.node === node);
  const rivalries = result.violations.flatMap((violation) =>
    violation.check === 'two-masters' && violation.nodes.includes(node)
      ? violationBar(violation.at, violation.to, t('timeline.two-masters'))
      : [],
  );
  return { id: node, name: node, bars: [...faults.map(barOf), ...rivalries], marks: [] };
}

/** From the first write that was to be lost, to the moment at which it was. */
function lossLane({ result }: Recording): Lane {
  const bars = result.violations.flatMap((violation) =>
    violation.check === 'lost-write'
      ? violationBar(
          violation.writtenAt,
          violation.at,
          t('timeline.lost', { count: violation.writes, key: violation.key }),
        )
      : [],
  );
  return { id: 'lost', name: t('timeline.lost-writes'), bars, marks: [] };
}

/** A partition cuts many links at once, and is one bar. */
function cutBars(spans: readonly Span[]): Bar[] {
  return groups(
    spans.filter(({ kind }) => kind === 'cut'),
    ({ fromMs }) => fromMs,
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

function violationBar(fromMs: number, toMs: number, text: string): Bar {
  return { kind: 'violation', fromMs, toMs, text };
}

function barOf({ kind, event, fromMs, toMs }: Span): Bar {
  const replace = { ...event, from: 'from' in event && hostName(event.from) };
  return { kind, fromMs, toMs, text: t(`timeline.${kind}`, { replace }) };
}
