import type { EventId, TraceEvent } from '../../events/index.ts';
import type { Ground, Grounds } from './ground.ts';
import { groundsOf } from './grounds.ts';
import type { TraceIndex } from './trace-index.ts';

/** One cause in a chain. The next link is its main cause. */
export interface Link extends Pick<Ground, 'event' | 'missedBy'> {
  /** Its other causes, each with a short chain of its own. */
  asides: Link[][];
  /** Set on the last link of a chain that goes on beyond it. */
  hasMore?: boolean;
}

const MOST_LINKS = 20;
const MOST_LINKS_ASIDE = 4;

/** Follows grounds back to a root, telling nothing twice. Several grounds give several chains, the main one last. */
export function chainsFrom(index: TraceIndex, grounds: Grounds): Link[][] {
  const told = new Set<EventId>();

  function follow(start: Ground, isMain: boolean): Link[] {
    const chain: Link[] = [];
    const others = new Map<Link, Grounds>();
    for (let ground: Ground | undefined = start; ground && !told.has(ground.event.id); ) {
      const last = chain.at(-1);
      if (last && chain.length === (isMain ? MOST_LINKS : MOST_LINKS_ASIDE)) {
        last.hasMore = true;
        break;
      }
      const { event, missedBy }: Ground = ground;
      const behind: Grounds = ground.grounds ?? groundsOf(index, event);
      told.add(event.id);
      if (!isRepeat(event, last?.event)) {
        const link = { event, missedBy, asides: [] };
        chain.push(link);
        if (isMain) others.set(link, behind.slice(0, -1));
      }
      ground = behind.at(-1);
    }
    // After the main line, so that what they share with it is told there.
    for (const [link, asides] of others) link.asides = asides.map((aside) => follow(aside, false)).filter(hasLinks);
    return chain;
  }

  return grounds
    .toReversed()
    .map((ground) => follow(ground, true))
    .filter(hasLinks)
    .reverse();
}

function hasLinks(chain: readonly Link[]): boolean {
  return chain.length > 0;
}

/** A client that retries meets the same refusal again and again. */
function isRepeat(event: TraceEvent, later: TraceEvent | undefined): boolean {
  return event.type === 'request.retrying' && later?.type === event.type && later.error === event.error;
}
