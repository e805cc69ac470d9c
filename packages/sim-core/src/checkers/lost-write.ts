import type { EventOf, TraceEvent } from '../events/index.ts';
import { keyName } from '../events/key-name.ts';
import type { Fleet } from './fleet.ts';
import { type Change, type Erasure, type Lineage, newestFirst } from './lineage.ts';
import type { ViolationOf } from './violation.ts';

type LostWrite = ViolationOf<'lost-write'>;
type Loss = Erasure['event'] | EventOf<'key.deleted'>;

const HOW: Record<Loss['type'], string> = {
  'node.crashed': 'crashed',
  'keyspace.flushed': "took its master's data",
  'aof.truncated': 'lost power',
  'disk.loaded': 'restarted without that data',
  'key.deleted': 'lost the slot',
};

/**
 * Finds acknowledged writes that no node has any longer, in memory or on a disk that it could restart from.
 * It decides at the end, since a write can still be on its way to a replica when its master dies, and then dates
 * each loss to the moment at which the last copy went.
 */
export class LostWriteCheck {
  private readonly migrations = new Map<string, EventOf<'key.migrated'>>();
  private hasLostSlot = false;

  constructor(
    private readonly fleet: Fleet,
    private readonly lineage: Lineage,
  ) {}

  read(event: TraceEvent): void {
    if (event.type === 'key.migrated') this.migrations.set(keyName(event), event);
    else if (event.type === 'key.deleted') this.hasLostSlot ||= this.fleet.sourceOf(event) === 'slot-lost';
  }

  soFar(): LostWrite[] {
    return [...this.erased(), ...this.thrownAway()];
  }

  private erased(): LostWrite[] {
    const { erasures } = this.lineage;
    if (erasures.length === 0) return [];
    const seen = new Set<Change>();
    const takeUnseen = (data: Change | undefined): Change[] => {
      const unseen: Change[] = [];
      for (const change of newestFirst(data)) {
        if (seen.has(change)) break;
        seen.add(change);
        unseen.push(change);
      }
      return unseen;
    };
    for (const node of this.fleet.peers.keys()) this.lineage.survivingAt(node).forEach(takeUnseen);
    return erasures.toReversed().flatMap(({ data, event }) => {
      const gone = takeUnseen(data).filter(({ isSlotLoss }) => !isSlotLoss);
      let survivors: Map<string, Change[]> | undefined;
      return [...livesByKey(gone)].flatMap(([key, life]) => {
        // A deletion matters only if the key comes back.
        if (life[0]?.event.type !== 'key.deleted') return this.report(key, life, event);
        survivors ??= livesByKey(newestFirst(gone.at(-1)?.previous));
        return isPresent(survivors.get(key)?.[0], event.at) ? this.report(key, life, event) : [];
      });
    });
  }

  /** A master that hears that a slot is another's deletes the keys that it still had there. */
  private thrownAway(): LostWrite[] {
    if (!this.hasLostSlot) return [];
    const masters = [...this.fleet.peers.values()].filter(({ isMaster }) => isMaster);
    const histories = masters.map(({ name }) => new Set(newestFirst(this.lineage.memoryOf(name))));
    return histories.flatMap((history) => {
      const own = [...history].filter((change) => !histories.some((other) => other !== history && other.has(change)));
      return [...livesByKey(own)].flatMap(([key, [last, ...life]]) =>
        last?.isSlotLoss && last.event.type === 'key.deleted' ? this.report(key, life, last.event) : [],
      );
    });
  }

  private report(key: string, life: readonly Change[], loss: Loss): LostWrite[] {
    const [last] = life;
    if (last?.event.type !== 'key.deleted' && !isPresent(last, loss.at)) return [];
    const migration = this.migrations.get(key);
    const hasMoved = ({ id, node }: Change['event']): boolean =>
      migration !== undefined && id < migration.id && node !== migration.to;
    const lost = life.filter(({ event, isAcknowledged }) => isAcknowledged && !hasMoved(event));
    const first = lost.at(-1)?.event;
    if (!first) return [];
    const { node, at: writtenAt } = first;
    const writes = lost.length;
    const what = writes === 1 ? `a write to ${key}, which was` : `${writes} writes to ${key}, which were`;
    const message = `${node} acknowledged ${what} lost when ${loss.node} ${HOW[loss.type]}`;
    return [{ check: 'lost-write', at: loss.at, message, key, node, writtenAt, writes, event: loss.id }];
  }
}

function isPresent(last: Change | undefined, at: number): boolean {
  return last?.event.type === 'key.written' && (last.event.expiresAt ?? Infinity) >= at;
}

/** For each key, its last change and the writes that led up to it. What a removal or a flush undid is left out. */
function livesByKey(changesNewestFirst: Iterable<Change>): Map<string, Change[]> {
  const lives = new Map<string, Change[]>();
  const complete = new Set<string>();
  for (const change of changesNewestFirst) {
    const { event } = change;
    if (event.type === 'keyspace.flushed') break;
    const life = lives.get(keyName(event));
    if (!life) lives.set(keyName(event), [change]);
    else if (event.type !== 'key.written') complete.add(keyName(event));
    else if (!complete.has(keyName(event))) life.push(change);
  }
  return lives;
}
