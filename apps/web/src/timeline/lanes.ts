import type { Span, TraceEvent, TtlTooth } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import type { Recording } from '../simulation/recording.ts';
import { hostName } from '../wording/format.ts';

export interface Bar {
  kind: Span['kind'] | 'overlap';
  fromMs: number;
  toMs: number;
  text: string;
}

/** One row of the timeline: bars and marks, or a lock's sawtooth. */
export interface Lane {
  id: string;
  name: string;
  bars: Bar[];
  marks: TraceEvent[];
  teeth?: TtlTooth[];
}

export function lanesOf(recording: Recording): Lane[] {
  const { history, spans, lockTtls } = recording;
  const apps = [...history.worldAt(0).apps.keys()];
  const cluster = {
    id: 'cluster',
    name: t('timeline.cluster'),
    bars: spans.filter(({ kind }) => kind === 'migration').map(barOf),
    marks: history.events.filter(({ type }) => type.startsWith('redirect.')),
  };
  const cuts = spans.filter(({ event }) => event.type === 'link.cut' && apps.includes(event.from));
  const network = { id: 'network', name: t('timeline.network'), bars: cuts.map(barOf), marks: [] };
  return [
    ...apps.map((app) => appLane(app, recording)),
    ...[...lockTtls].map(([lock, teeth]) => ({ id: 'ttl', name: `${lock} TTL`, bars: [], marks: [], teeth })),
    ...[cluster, network].filter(({ bars, marks }) => bars.length + marks.length > 0),
  ];
}

function appLane(app: string, { spans, history, result }: Recording): Lane {
  const isOfApp = (event: TraceEvent): boolean => 'app' in event && event.app === app;
  const overlaps = result.violations
    .filter(({ apps }) => apps.includes(app))
    .map(({ at, to }): Bar => ({ kind: 'overlap', fromMs: at, toMs: to, text: t('timeline.overlap') }));
  return {
    id: app,
    name: hostName(app),
    bars: [...spans.filter(({ event }) => isOfApp(event)).map(barOf), ...overlaps],
    marks: history.events.filter(
      (event) => event.type === 'request.started' && event.operation === 'command' && isOfApp(event),
    ),
  };
}

function barOf({ kind, event, fromMs, toMs }: Span): Bar {
  return {
    kind,
    fromMs,
    toMs,
    text: t(`timeline.${kind}`, { replace: { ...event, from: 'from' in event && hostName(event.from) } }),
  };
}
