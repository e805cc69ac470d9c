import type { EventId, EventOf, TraceEvent } from '../../events/index.ts';
import { nearestCause } from './causes.ts';
import { momentOf, obstacles } from './faults.ts';
import { cite, type Grounds, MOST_ALIKE, newest } from './ground.ts';
import { counterBehind, lockKeyBehind, missed, vacancy } from './keys.ts';
import type { TraceIndex } from './trace-index.ts';

/** As much of a checker's violation as its explanation starts from. */
export type Breach = { event: EventId; at: number } & (
  | { check: 'mutual-exclusion' }
  | { check: 'fencing-order'; lock: string; earlierToken: number }
  | { check: 'lost-write'; key: string; node: string; writtenAt: number }
  | { check: 'two-masters' | 'convergence'; nodes: readonly string[] }
  | { check: 'progress'; lock: string; apps: readonly string[]; cycle?: readonly string[] }
);

export type BreachPart =
  | 'first-grant'
  | 'second-grant'
  | 'found-free'
  | 'ignored'
  | 'counter'
  | 'write'
  | 'no-copy'
  | 'loss'
  | 'takeover'
  | 'unaware'
  | 'beliefs'
  | 'last-change'
  | 'freed'
  | 'asleep'
  | 'held'
  | 'awaited';

type Parts = { [Part in BreachPart]?: Grounds };

/** The grounds of a violation, by the part that each plays in it. */
export function groundsOfBreach(index: TraceIndex, breach: Breach): Parts {
  const event = index.events[breach.event];
  if (!event) return {};
  const { id } = event;
  switch (breach.check) {
    case 'mutual-exclusion':
      return event.type === 'hold.began' ? twoHolders(index, event) : {};
    case 'fencing-order':
      return event.type === 'hold.began' ? twoTokens(index, event, breach.earlierToken) : {};
    case 'lost-write': {
      const { node, key, writtenAt } = breach;
      const write = index.latest(`key ${node} ${key}`, Math.min(id, index.idAfter(writtenAt)));
      if (write?.type !== 'key.written' && write?.type !== 'key.deleted') return { loss: cite(event) };
      const gaps = index.replicasOf(node, write.id).map((replica) => missed(index, write, replica, id));
      // A replica that has taken over since is one that the write should have reached too.
      const heirs = [...index.nodes].filter((heir) => replaced(index, heir, write.id) === node);
      const copies = cite(...gaps, ...heirs.map((heir) => missed(index, write, heir, id)));
      return { write: cite(write), 'no-copy': copies.slice(0, 1), loss: cite(event) };
    }
    case 'two-masters': {
      const [deposed = '', successor = ''] = breach.nodes;
      const claim = index.latestOf('slot.assigned', `slots ${successor}`, id, ({ owner }) => owner === successor);
      const takeover = newest(claim, index.latest(`role ${successor}`, id));
      const period = takeover ? { fromMs: takeover.at, before: id } : momentOf(event);
      return { write: cite(event), takeover: cite(takeover), unaware: obstacles(index, successor, deposed, period) };
    }
    case 'convergence': {
      const before = index.idAfter(breach.at);
      const belief = (node: string): TraceEvent | undefined =>
        newest(
          ...(['role', 'watch', 'slots', 'sync'] as const).map((topic) => index.latest(`${topic} ${node}`, before)),
        );
      return { beliefs: cite(...breach.nodes.slice(0, MOST_ALIKE).map(belief)), 'last-change': cite(event) };
    }
    case 'progress': {
      if (breach.cycle) return deadlock(index, breach.apps, breach.cycle, id + 1);
      const wait = index.latestOf('lock.waiting', `lock ${breach.lock}`, id + 1, ({ app }) =>
        breach.apps.includes(app),
      );
      return { freed: cite(event), asleep: cite(wait) };
    }
  }
}

function deadlock(index: TraceIndex, apps: readonly string[], cycle: readonly string[], before: EventId): Parts {
  const latest = (type: 'lock.acquired' | 'lock.waiting', shift: number): Grounds =>
    cite(
      ...cycle
        .slice(0, MOST_ALIKE)
        .map((lock, place) =>
          index.latestOf(type, `lock ${lock}`, before, ({ app }) => app === apps[(place + shift) % apps.length]),
        ),
    );
  return { held: latest('lock.acquired', 1), awaited: latest('lock.waiting', 0) };
}

/** The master that this node was promoted in place of. */
function replaced(index: TraceIndex, node: string, before: EventId): string | null {
  const role = index.latest(`role ${node}`, before);
  return role?.type === 'node.promoted' ? index.masterOf(node, role.id) : null;
}

function grantBehind(index: TraceIndex, hold: EventOf<'hold.began'> | undefined): EventOf<'lock.acquired'> | undefined {
  return hold && index.latestOf('lock.acquired', `task ${hold.owner}`, hold.id, ({ lock }) => lock === hold.lock);
}

function twoTokens(index: TraceIndex, entry: EventOf<'hold.began'>, earlierToken: number): Parts {
  const earlier = index.latestOf('hold.began', `lock ${entry.lock}`, entry.id, ({ token }) => token === earlierToken);
  const [first, second] = [earlier, entry].map((hold) => grantBehind(index, hold));
  return {
    'first-grant': cite(earlier && first && { event: earlier, grounds: nearestCause(index, first) }),
    'second-grant': cite(second && { event: entry, grounds: nearestCause(index, second) }),
    counter: first && second ? counterBehind(index, first, second) : [],
  };
}

function twoHolders(index: TraceIndex, entry: EventOf<'hold.began'>): Parts {
  const { lock, id } = entry;
  const isInside = ({ owner, kind }: EventOf<'hold.began'>): boolean =>
    (kind !== 'read' || entry.kind !== 'read') &&
    index.latest(`task ${owner}`, id, ({ type }) => type.startsWith('hold.'))?.type === 'hold.began';
  const rival = index.latestOf('hold.began', `lock ${lock}`, id, isInside);
  const [first, second] = [rival, entry].map((hold) => grantBehind(index, hold));
  if (!first || !second) return { 'second-grant': cite(entry) };
  const [firstWrite, secondWrite] = [first, second].map((grant) => lockKeyBehind(index, grant));
  const free = vacancy(index, second);
  const isElsewhere = firstWrite && secondWrite && firstWrite.node !== secondWrite.node;
  const gap = isElsewhere && missed(index, firstWrite, secondWrite.node, secondWrite.id);
  const warning = index.latestOf('lock.lost', `task ${first.owner}`, id);
  return {
    'first-grant': cite({ event: first, grounds: nearestCause(index, first) }),
    'second-grant': cite({ event: second, grounds: nearestCause(index, second) }),
    'found-free': gap && !free.some(({ missedBy }) => missedBy) ? cite(gap) : free,
    ignored: cite(warning && { event: warning, grounds: [] }),
  };
}
