import { type ClientEvent, Redisson, type RedissonOptions } from 'redisson-ts';
import { onTestFinished } from 'vitest';
import { until } from './until.ts';

type EventOf<Type> = Extract<ClientEvent, { type: Type }> & { atMs: number };

export interface App {
  redisson: Redisson;
  /** The events of one type so far that have all these fields. */
  seen<Type extends ClientEvent['type']>(type: Type, fields?: Partial<EventOf<Type>>): EventOf<Type>[];
  /** Waits until there is at least one. */
  sees<Type extends ClientEvent['type']>(type: Type, fields?: Partial<EventOf<Type>>): Promise<void>;
}

/** A client that records its events, and is shut down when the test ends. */
export async function startApp(options: RedissonOptions): Promise<App> {
  const events: EventOf<string>[] = [];
  const onEvent = (event: ClientEvent): void => void events.push({ ...event, atMs: performance.now() } as never);
  const redisson = await Redisson.connect({ ...options, onEvent });
  onTestFinished(() => redisson.shutdown());
  const seen: App['seen'] = (type, fields) =>
    events.filter((event) => Object.entries({ type, ...fields }).every(([name, value]) => event[name] === value));
  const sees: App['sees'] = (type, fields) =>
    until(`the client reports ${type} ${JSON.stringify(fields ?? {})}`, () => seen(type, fields).length > 0);
  return { redisson, seen, sees };
}
