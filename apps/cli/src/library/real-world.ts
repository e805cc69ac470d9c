import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import { Socket } from 'node:net';

/** Hears of what the code of one run does outside the simulation. */
export interface Sentry {
  /** `site` has the stack of the call. `resource` may be keeping the process alive. */
  onRealUse(what: string, site: Error, resource?: object): void;
  onUnhandledRejection(reason: unknown): void;
}

type Callable = (...args: unknown[]) => unknown;
type Interceptor = (proceed: () => unknown, args: unknown[]) => unknown;

/** By the type that Node gives an async resource. Those that synchronous calls make too, as zlib's, are left out. */
const RESOURCES: [type: RegExp, what: string][] = [
  [/^(Timeout|Immediate)$/, 'timer'],
  [/^(TCP|TCPSERVER|TCPCONNECT|PIPECONNECT|UDP|GETADDRINFOREQ|QUERY)WRAP$/, 'socket'],
  [/^FSREQ/, 'file'],
  [/^(PROCESSWRAP|WORKER)$/, 'process or thread'],
];

const STACK_FRAMES = 40;

const sentries = new AsyncLocalStorage<Sentry | undefined>();

const hook = createHook({
  init(_id, type, _trigger, resource) {
    if (type === 'PROMISE') return;
    const [, what] = RESOURCES.find(([pattern]) => pattern.test(type)) ?? [];
    if (what) sentries.getStore()?.onRealUse(what, callSite(), resource);
  },
});

let runs = 0;
let undos: (() => void)[] = [];

/** Runs `work`, and tells `sentry` what it and all that it starts do. Other code in the process goes unwatched. */
export async function guarded<Result>(sentry: Sentry, work: () => Promise<Result>): Promise<Result> {
  if (runs++ === 0) undos = install();
  try {
    return await watchedBy(sentry, work);
  } finally {
    if (--runs === 0) for (const undo of undos) undo();
  }
}

/** Within `guarded`, hands a part of the work to another sentry. */
export function watchedBy<Result>(sentry: Sentry, work: () => Result): Result {
  return sentries.run(sentry, work);
}

function callSite(): Error {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = STACK_FRAMES;
  const site = new Error('It was called here');
  Error.stackTraceLimit = stackTraceLimit;
  return site;
}

/** Fake timers and sockets that are already open make no async resource, so their calls are watched as well. */
function install(): (() => void)[] {
  const noting =
    (what: string): Interceptor =>
    (proceed) => {
      sentries.getStore()?.onRealUse(what, callSite());
      return proceed();
    };
  // A test runner passes output on with timers and sockets of its own.
  const printing: Interceptor = (proceed) => sentries.run(undefined, proceed);
  const rejecting: Interceptor = (proceed, [event, reason]) => {
    const sentry = event === 'unhandledRejection' && sentries.getStore();
    if (!sentry) return proceed();
    sentry.onUnhandledRejection(reason);
    return true;
  };
  hook.enable();
  return [
    ...[process.stdout, process.stderr].map((stream) => intercept(stream, 'write', printing)),
    ...['log', 'info', 'warn', 'error', 'debug', 'dir'].map((name) => intercept(console, name, printing)),
    ...['setTimeout', 'setInterval', 'setImmediate'].map((name) => intercept(globalThis, name, noting('timer'))),
    intercept(Socket.prototype, 'write', noting('socket')),
    intercept(process, 'emit', rejecting),
    () => {
      hook.disable();
      sentries.disable();
    },
  ];
}

/** Returns what puts the function back, unless something else has taken its place since. */
function intercept(owner: object, name: string, interceptor: Interceptor): () => void {
  const methods = owner as Record<string, Callable>;
  const original = methods[name] as Callable;
  const wasOwn = Object.hasOwn(owner, name);
  const proxy = new Proxy(original, {
    apply: (_, self, args) => interceptor(() => Reflect.apply(original, self, args), args),
  });
  methods[name] = proxy;
  return () => {
    if (methods[name] !== proxy) return;
    if (wasOwn) methods[name] = original;
    else delete methods[name];
  };
}
