import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** A Java expression under construction, as in `java.single(url).getLock(name).tryLock()`. Awaiting it runs it. */
export type Java = PromiseLike<unknown> & { [method: string]: (...args: unknown[]) => Java };

type Call = [method: string, ...args: unknown[]];

export interface JavaPeer {
  /** A Toolbox (peer/Toolbox.java) whose expressions all run on one new thread, in turn. */
  newThread(): Java;
  stop(): Promise<void>;
}

const BUILT = fileURLToPath(new URL('../peer/dist', import.meta.url));
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
/** Warnings only, and not the notice that the delayed queue is deprecated. */
const LOGGING = ['defaultLogLevel=warn', 'log.org.redisson.Redisson=off'].map(
  (setting) => `-Dorg.slf4j.simpleLogger.${setting}`,
);

function expression(calls: Call[], run: (calls: Call[]) => Promise<unknown>): Java {
  return new Proxy({} as Java, {
    get(_target, method: string) {
      if (method === 'toJSON') return () => ({ calls });
      if (method === 'then') return (...handlers: []) => run(calls).then(...handlers);
      return (...args: unknown[]) => expression([...calls, [method, ...args]], run);
    },
  });
}

export function startJava(): JavaPeer {
  const classPath = [BUILT, `${BUILT}/*`].join(delimiter);
  const child = spawn(process.env.JAVA ?? 'java', [...QUICK_START, ...LOGGING, '-cp', classPath, 'Peer'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const died = closed.then(() => Promise.reject(new Error('The Java peer ended. `npm run test:interop` builds it')));
  // Whoever waits for a reply reports these.
  died.catch(() => {});
  child.stdin.on('error', () => {});

  type Reply = { id: number; value?: unknown; error?: string };
  const askers: ((reply: Reply) => void)[] = [];
  createInterface(child.stdout).on('line', (line) => {
    const reply: Reply = JSON.parse(line);
    askers[reply.id]?.(reply);
  });
  const ask = async (thread: number, calls: Call[]): Promise<unknown> => {
    child.stdin.write(`${JSON.stringify({ id: askers.length, thread, calls })}\n`);
    const { value, error } = await Promise.race([new Promise<Reply>((resolve) => askers.push(resolve)), died]);
    if (error !== undefined) throw new Error(`${calls.map(([method]) => method).join('.')}: ${error}`);
    return value;
  };

  let threadCount = 0;
  return {
    newThread() {
      const thread = threadCount++;
      return expression([], (calls) => ask(thread, calls));
    },
    async stop() {
      child.stdin.end();
      await closed;
    },
  };
}
