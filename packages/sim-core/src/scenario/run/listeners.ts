import type { EventType, TraceEvent } from '../../events/index.ts';
import { fieldOf } from '../event-fields.ts';
import type { EventMatcher } from '../matcher.ts';

type Listener = (event: TraceEvent) => void;

/** The listeners whose matchers give text for the same fields, by that text. */
interface Group {
  fields: string[];
  byValues: Map<string, number[]>;
}

const valuesOf = (source: object, fields: readonly string[]): string =>
  fields.map((field) => Reflect.get(source, field)).join();

/** Shows an event only to those who may want it, so that thousands of steps and expectations do not each read them all. */
export class Listeners {
  private readonly listeners: Listener[] = [];
  private readonly groups = new Map<EventType, Group[]>();

  /** It gets every event that fits one of `matchers`, and must still test what it gets. */
  add(matchers: readonly EventMatcher[], listener: Listener): void {
    const turn = this.listeners.push(listener) - 1;
    for (const matcher of matchers) {
      const { fields, byValues } = this.groupFor(matcher);
      const values = valuesOf(matcher, fields);
      const turns = byValues.get(values) ?? [];
      byValues.set(values, turns);
      turns.push(turn);
    }
  }

  /** Calls each at most once, in the order in which they were added. */
  read(event: TraceEvent): void {
    const groups = this.groups.get(event.type);
    if (!groups) return;
    const turns = groups.flatMap(({ fields, byValues }) => byValues.get(valuesOf(event, fields)) ?? []);
    for (const turn of new Set(turns.sort((a, b) => a - b))) this.listeners[turn]?.(event);
  }

  private groupFor({ event, ...wanted }: EventMatcher): Group {
    const fields = Object.keys(wanted)
      .filter((field) => typeof wanted[field] === 'string' && fieldOf(event, field) !== 'resp')
      .sort();
    const groups = this.groups.get(event) ?? [];
    const found = groups.find((group) => group.fields.join() === fields.join());
    const group = found ?? { fields, byValues: new Map() };
    if (!found) this.groups.set(event, [...groups, group]);
    return group;
  }
}
