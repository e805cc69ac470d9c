import type { Request, Span, SpanKind } from './run.ts';
import { isAsleep, type Run } from './simulate.ts';

export interface Period {
  fromNs: number;
  toNs: number;
}

const TONES = ['execute', 'read', 'write', 'accept', 'look', 'overhead'] as const;

export type Tone = (typeof TONES)[number];

/** One span at full height or, in a summary, one tone's share of a column, stacked on `base`. */
interface Block extends Period {
  tone: Tone;
  base: number;
  share: number;
}

export interface Timeline extends Period {
  endNs: number;
  isSummary: boolean;
  threads: Block[][];
  requests: Request[];
}

const MAX_SPANS = 400;
const COLUMNS = 80;

const TONE_OF: Partial<Record<SpanKind, Tone>> = {
  execute: 'execute',
  read: 'read',
  write: 'write',
  accept: 'accept',
  'backlog-empty': 'accept',
  scan: 'look',
  miss: 'look',
};

const toneOf = ({ kind }: Span): Tone => TONE_OF[kind] ?? 'overhead';

const overlap = ({ startNs, endNs }: Span, { fromNs, toNs }: Period): number =>
  Math.max(0, Math.min(endNs, toNs) - Math.max(startNs, fromNs));

export function timelineOf(run: Run, zoom: Period | undefined): Timeline {
  // A zoom can outlive the longer run that it was made on.
  const isInside = zoom && zoom.fromNs < Math.min(zoom.toNs, run.endNs);
  const period = isInside ? zoom : { fromNs: 0, toNs: run.endNs };
  const spans = run.spans.filter((span) => !isAsleep(span) && overlap(span, period) > 0);
  const isSummary = spans.length > MAX_SPANS;
  const threads = Array.from({ length: run.threads }, (_, thread) => {
    const own = spans.filter((span) => span.thread === thread);
    if (isSummary) return summarise(own, period);
    return own.map((span) => ({ fromNs: span.startNs, toNs: span.endNs, tone: toneOf(span), base: 0, share: 1 }));
  });
  const requests = run.requests.filter((one) => one.arrivesNs <= period.toNs && one.answeredNs >= period.fromNs);
  return { ...period, endNs: run.endNs, isSummary, threads, requests };
}

function summarise(spans: Span[], period: Period): Block[] {
  const widthNs = (period.toNs - period.fromNs) / COLUMNS;
  return Array.from({ length: COLUMNS }, (_, index) => {
    const column = { fromNs: period.fromNs + index * widthNs, toNs: period.fromNs + (index + 1) * widthNs };
    const inside = spans.filter((span) => overlap(span, column) > 0);
    const blocks: Block[] = [];
    let base = 0;
    for (const tone of TONES) {
      const share =
        inside.reduce((sum, span) => sum + (toneOf(span) === tone ? overlap(span, column) : 0), 0) / widthNs;
      if (share > 0) blocks.push({ ...column, tone, base, share });
      base += share;
    }
    return blocks;
  }).flat();
}
