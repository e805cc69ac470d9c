import type { EventOf, Scenario, Step, TraceEvent } from '@slotscope/sim-core';
import { formatDuration, listWith, plural } from '@slotscope/sim-core/scenario';
import type { Line } from '../terminal.ts';
import type { Beat } from './beat.ts';
import { Choruses, clock } from './chorus.ts';
import { entryBeat } from './entry-beats.ts';
import { clusterBeat, sentinelBeat } from './failover-beats.ts';
import { isLinkEvent, LinkNews } from './link-news.ts';
import { lockBeat, synchronizerBeat } from './lock-beats.ts';
import { replicationBeat } from './replication-beats.ts';
import { worldBeat } from './world-beats.ts';

/** Past this nobody is reading, and the lines would only fill memory. */
const MOST_BEATS = 50_000;
const LIVE_TIME_WIDTH = 11;
const AWAITED: Record<string, string> = {
  'lock.acquire': 'an unlock',
  'semaphore.acquire': 'a free permit',
  'latch.await': "the latch's opening",
};

/** Picks out of a trace what a person would want to know, and words it. */
export class Narrator {
  private readonly beats: { at: number; beat: Beat }[] = [];
  private readonly choruses = new Choruses();
  /** What forms the system, before any step fires, is not news. */
  private isUnderWay = false;
  private untold = 0;
  private readonly steps = new Map<string, Step>();
  private readonly started = new Set<string>();
  /** By app and request number. */
  private readonly requests = new Map<string, EventOf<'request.started'>>();
  /** By app and slot: the node that the story last sent it to. */
  private readonly routes = new Map<string, string>();
  /** By app and lock: the error that ended the last try to take it. */
  private readonly obstacles = new Map<string, string | undefined>();
  /** By app, then by owner: the task's number. Only for apps whose steps have several workers. */
  private readonly tasks = new Map<string, Map<string, number>>();
  /** The owners whose wait has been told, and who have not been woken since. */
  private readonly waiting = new Set<string>();
  /** By app: what a subscription would now be for. */
  private readonly awaited = new Map<string, string | undefined>();
  /** The `traffic` steps whose start has been told. */
  private readonly trafficSteps = new Set<string>();

  constructor({ steps }: Scenario) {
    for (const step of steps) this.addStep(step);
  }

  get hasNews(): boolean {
    return this.beats.length > 0;
  }

  get lines(): Line[] {
    return this.hasNews ? this.layOut(0, 0) : [[['dim', '  Nothing happened but gossip and heartbeats.']]];
  }

  /** For a story that is told as it goes: the lines since the last call, which it then forgets. */
  takeLines(longestNameLength: number): Line[] {
    const lines = this.layOut(LIVE_TIME_WIDTH, longestNameLength);
    this.beats.length = 0;
    this.untold = 0;
    this.choruses.end();
    return lines;
  }

  addStep(step: Step): void {
    if (step.action === 'lock' || step.action === 'do' || step.action === 'traffic') this.steps.set(step.id, step);
    if (step.action === 'lock' && step.workers > 1 && !this.tasks.has(step.app)) this.tasks.set(step.app, new Map());
  }

  private layOut(leastTimeWidth: number, leastWhoWidth: number): Line[] {
    const timeWidth = Math.max(leastTimeWidth, clock(this.beats.at(-1)?.at ?? 0).length + 2);
    const whoWidth = this.beats.reduce((width, { beat }) => Math.max(width, beat.who.length), leastWhoWidth);
    const lines = this.beats.flatMap(({ at, beat: { who, text, tone, more = [] } }): Line[] => [
      [['dim', clock(at).padStart(timeWidth)], '  ', ['bold', who.padEnd(whoWidth)], '  ', [tone, text]],
      ...more.map((line) => [' '.repeat(timeWidth + whoWidth + 6), line]),
    ]);
    if (this.untold > 0) lines.push([['dim', `  The story leaves out ${plural(this.untold, 'later line')}.`]]);
    return lines;
  }

  read(event: TraceEvent): void {
    this.isUnderWay ||= event.at > 0 || event.type === 'step.fired';
    const beat = this.taskBeat(event) ?? this.appBeat(event) ?? this.nodeBeat(event) ?? this.linkBeat(event);
    if (!beat || !this.isUnderWay || this.choruses.absorbs(beat, event.at)) return;
    const last = this.beats.at(-1);
    if (last?.beat.incidental && last.at === event.at && last.beat.who === beat.who) this.beats.pop();
    if (this.beats.length < MOST_BEATS) this.beats.push({ beat, at: event.at });
    else this.untold++;
  }

  private linkBeat(event: TraceEvent): Beat | undefined {
    if (!isLinkEvent(event)) return undefined;
    const last = this.beats.at(-1)?.beat;
    return last instanceof LinkNews && last.absorbs(event) ? undefined : new LinkNews(event);
  }

  private nodeBeat(event: TraceEvent): Beat | undefined {
    if (event.type !== 'node.started')
      return worldBeat(event) ?? replicationBeat(event) ?? clusterBeat(event) ?? sentinelBeat(event);
    const text = this.started.has(event.node) ? 'starts again' : `starts, empty, at ${event.address}`;
    this.started.add(event.node);
    // A new process's first beliefs are no echo of earlier ones.
    this.choruses.end();
    return { who: event.node, text, tone: 'green' };
  }

  private taskBeat(event: TraceEvent): Beat | undefined {
    if ('task' in event) return { ...synchronizerBeat(event), who: event.app };
    if ('worker' in event) return this.workerBeat(event);
    if (!('lock' in event)) return undefined;
    const { app, owner } = event;
    const beat = lockBeat(event);
    if (!beat || (event.type === 'lock.waiting' && this.waiting.has(owner))) return undefined;
    if (event.type === 'lock.waiting') this.waiting.add(owner);
    else this.waiting.delete(owner);
    const numbers = this.tasks.get(app);
    if (numbers && !numbers.has(owner)) numbers.set(owner, numbers.size + 1);
    return { ...beat, who: numbers ? `${app}#${numbers.get(owner)}` : app };
  }

  private workerBeat(event: Extract<TraceEvent, { step: string }> & { worker?: number }): Beat | undefined {
    const beat = entryBeat(event) ?? worldBeat(event);
    const step = this.steps.get(event.step);
    return beat && step?.action === 'do' && step.workers > 1 ? { ...beat, who: `${beat.who}#${event.worker}` } : beat;
  }

  private appBeat(event: TraceEvent): Beat | undefined {
    switch (event.type) {
      case 'app.started':
        if (this.started.has(event.app))
          return { who: event.app, text: 'starts again, with a new client', tone: 'green' };
        this.started.add(event.app);
        return undefined;
      case 'step.fired': {
        const step = this.steps.get(event.step);
        if (step?.action === 'traffic') return this.trafficBeat(step.id, step.app, step.keys);
        if (step?.action !== 'lock') return undefined;
        return {
          who: step.app,
          text: `asks for ${listWith('and', step.locks)}${step.workers > 1 ? ` from ${step.workers} tasks` : ''}`,
        };
      }
      case 'request.started':
        this.requests.set(`${event.app} ${event.request}`, event);
        if (event.operation in AWAITED) this.awaited.set(event.app, AWAITED[event.operation]);
        return undefined;
      case 'request.finished':
        return this.finishBeat(event);
      case 'request.routed':
        return this.routingBeat(event);
      case 'request.retrying':
        if (this.requests.get(`${event.app} ${event.request}`)?.traffic) return undefined;
        return {
          who: event.app,
          text: `will retry in ${formatDuration(event.delayMs)}: ${event.error}`,
          tone: 'yellow',
        };
      default:
        return undefined;
    }
  }

  private trafficBeat(step: string, app: string, keys: number): Beat | undefined {
    if (this.trafficSteps.has(step)) return undefined;
    this.trafficSteps.add(step);
    return { who: app, text: `starts reading and writing ${plural(keys, 'key')}` };
  }

  /** After its retries a task goes on trying with none, and so with no word of them. Each new reason is told once. */
  private finishBeat({ app, request, error }: EventOf<'request.finished'>): Beat | undefined {
    const { key: name, operation, traffic } = this.requests.get(`${app} ${request}`) ?? {};
    this.requests.delete(`${app} ${request}`);
    if (operation !== 'lock.acquire' && !(traffic && error)) return undefined;
    const key = traffic ? 'some keys' : name;
    const isNews = error !== undefined && error !== this.obstacles.get(`${app} ${key}`);
    this.obstacles.set(`${app} ${key}`, error);
    return isNews ? { who: app, text: `cannot get ${key} for now: ${error}`, tone: 'yellow' } : undefined;
  }

  /** A route by the map is told once, and again only when it changes. */
  private routingBeat({ app, request, node, route }: EventOf<'request.routed'>): Beat | undefined {
    const { key, slot, operation, traffic } = this.requests.get(`${app} ${request}`) ?? {};
    if (traffic) return undefined;
    if (route === 'ask') return { who: app, text: `asks ${node} this once, with ASKING, and leaves its map as it is` };
    const isNews = this.routes.get(`${app} ${slot}`) !== node;
    this.routes.set(`${app} ${slot}`, node);
    if (route === 'moved') return { who: app, text: `follows the redirect to ${node}` };
    if (operation === 'subscribe')
      return { who: app, text: `subscribes on ${node}, to hear of ${this.awaited.get(app)}`, tone: 'dim' };
    if (key === undefined || route === 'only-node' || operation === 'unsubscribe') return undefined;
    if (route === 'replica') return { who: app, text: `reads ${key} from the replica ${node}`, tone: 'dim' };
    if (route === 'guess') return { who: app, text: `has no owner for ${key} (slot ${slot}), so it tries ${node}` };
    return isNews ? { who: app, text: `routes ${key} → slot ${slot} → ${node}`, tone: 'dim' } : undefined;
  }
}
