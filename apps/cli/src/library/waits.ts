import type { AppTools } from '@slotscope/sim-core/scenario';

/** Their promises are pending while the caller's own work is, whatever that waits on. */
const RUN_WORK = ['withLock', 'inside'];

/** Counts what one start of a function awaits of the simulation, to tell whether it is waiting on something else. */
export class Waits {
  pending = 0;
  /** The latest call that was answered, and when. */
  last: { call: string; atMs: number };
  private readonly watched = new WeakSet<object>();

  constructor(private readonly now: () => number) {
    this.last = { call: 'its start', atMs: now() };
  }

  watch(tools: AppTools): AppTools {
    const watched = (client: AppTools['redisson']): AppTools['redisson'] =>
      new Proxy(client, { get: (_, name) => this.member(client, name) });
    return {
      ...tools,
      redisson: watched(tools.redisson),
      clients: () => this.count('clients', tools.clients()).then((clients) => clients.map(watched)),
      sleep: (...args) => this.count('sleep', tools.sleep(...args)),
    };
  }

  private member(owner: object, name: string | symbol): unknown {
    const method: unknown = Reflect.get(owner, name);
    if (typeof method !== 'function' || name === 'constructor' || RUN_WORK.includes(String(name))) return method;
    return (...args: unknown[]) => {
      const result: unknown = method.apply(owner, args);
      if (result instanceof Promise) return this.count(String(name), result);
      return typeof result === 'object' && result !== null ? this.watchMethods(result) : result;
    };
  }

  /** In place, since the client's objects have private fields and are handed back to it. */
  private watchMethods(object: object): object {
    if (this.watched.has(object)) return object;
    this.watched.add(object);
    for (const name of methodNames(object))
      Object.defineProperty(object, name, { value: this.member(object, name), writable: true, configurable: true });
    return object;
  }

  private async count<Result>(call: string, promise: Promise<Result>): Promise<Result> {
    this.pending++;
    try {
      const result = await promise;
      if (/^(lock|tryLock)$/.test(call) && result) this.watchMethods(result);
      return result;
    } finally {
      this.pending--;
      this.last = { call: `${call}()`, atMs: this.now() };
    }
  }
}

function methodNames(object: object): Set<string> {
  const names = new Set<string>();
  for (let link = object; link && link !== Object.prototype; link = Object.getPrototypeOf(link)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(link)))
      if (typeof value === 'function' && name !== 'constructor') names.add(name);
  }
  return names;
}
