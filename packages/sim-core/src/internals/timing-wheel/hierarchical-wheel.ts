export const SLOTS_PER_LEVEL = 10;

export interface Place {
  level: number;
  slot: number;
}

interface Listener<Task> {
  onCascade(task: Task, from: Place, to: Place): void;
  onDue(task: Task, tick: number): void;
}

/** How many ticks one slot of a level covers. */
export const spanOf = (level: number): number => (level === 0 ? 1 : SLOTS_PER_LEVEL * spanOf(level - 1));

export const slotAt = (tick: number, level: number): number => Math.floor(tick / spanOf(level)) % SLOTS_PER_LEVEL;

/**
 * A model for teaching, which the client does not use. Each level is one digit of the tick. A task waits on the
 * highest digit in which its tick differs from the present, and drops when that level's hand reaches it.
 */
export class HierarchicalWheel<Task> {
  /** Each slot maps its tasks to their due ticks. A level is added when a task first needs it. */
  readonly levels: Map<Task, number>[][] = [];
  private readonly places = new Map<Task, Place>();
  private nowTick = 0;

  constructor(private readonly listener: Listener<Task>) {}

  /** When a hand next reaches a slot that holds something. */
  get nextBusyTick(): number {
    const busy = this.firstBusy();
    if (!busy) return Infinity;
    return this.nowTick - (this.nowTick % spanOf(busy.level + 1)) + busy.slot * spanOf(busy.level);
  }

  /** `dueTick` must not be past. */
  add(task: Task, dueTick: number): Place {
    const turnOf = (tick: number, level: number): number => Math.floor(tick / spanOf(level + 1));
    let level = 0;
    while (turnOf(dueTick, level) !== turnOf(this.nowTick, level)) level++;
    while (this.levels.length <= level) this.levels.push(Array.from({ length: SLOTS_PER_LEVEL }, () => new Map()));
    const place = { level, slot: slotAt(dueTick, level) };
    this.tasksAt(place).set(task, dueTick);
    this.places.set(task, place);
    return place;
  }

  remove(task: Task): void {
    const place = this.places.get(task);
    if (place) this.tasksAt(place).delete(task);
    this.places.delete(task);
  }

  advanceTo(tick: number): void {
    while (this.nextBusyTick <= tick) {
      this.nowTick = this.nextBusyTick;
      const from = this.firstBusy() as Place;
      for (const [task, dueTick] of this.tasksAt(from)) {
        this.remove(task);
        if (from.level === 0) this.listener.onDue(task, dueTick);
        else this.listener.onCascade(task, from, this.add(task, dueTick));
      }
    }
    this.nowTick = tick;
  }

  private tasksAt({ level, slot }: Place): Map<Task, number> {
    return this.levels[level]?.[slot] as Map<Task, number>;
  }

  /** No task is behind a hand, and all of a level is due before any of the level above. */
  private firstBusy(): Place | undefined {
    for (const [level, slots] of this.levels.entries()) {
      const slot = slots.findIndex(({ size }) => size > 0);
      if (slot >= 0) return { level, slot };
    }
    return undefined;
  }
}
