import type { Redisson } from 'redisson-ts/core';
import type { OfWorker, StoredValue } from '../../events/index.ts';
import { merged } from '../../kernel/merged.ts';
import type { Process } from '../../network/host.ts';
import type { Network } from '../../network/network.ts';
import type { DeployedNode } from '../../node/deployment.ts';
import { display, fromText } from '../../resp/bytes.ts';
import type { Argv, Reply } from '../../resp/reply.ts';
import { everyPart } from '../entries.ts';
import type { DoAction, Entry, LockAction, LockTerms, Step } from '../scenario.ts';
import { quote } from '../text/phrases.ts';
import { say } from '../text/say.ts';
import { asNumber, Variables } from '../variables.ts';
import type { AppTask } from './app.ts';
import { sendThrough } from './app-command.ts';
import type { ClientTracer } from './client-tracer.ts';
import { holdLock } from './hold-lock.ts';
import type { Stores } from './stores.ts';
import { StepFailure, sleep } from './tasks.ts';
import { opensTransaction, Transaction } from './transaction.ts';

type TaskStep = Step & (LockAction | DoAction);
type EntryOf<Action> = Extract<Entry, { action: Action }>;

/** `task` counts the tasks of the run, and `worker` those of the step. */
interface Assignment {
  network: Network;
  nodes: readonly DeployedNode[];
  stores: Stores;
  task: number;
  worker: number;
}

interface Tools {
  redisson: Redisson;
  process: Process;
  tracer: ClientTracer;
  members(): Promise<Redisson[]>;
}

/** The locks that a task is inside. `signal` aborts when it is to stop because one may be gone. */
interface Inside {
  locks: readonly string[];
  owner?: string;
  token?: number;
  signal?: AbortSignal;
}

/** How an entry leaves its list. */
type Flow = 'next' | 'again' | 'stop';

/** Plays a `lock` or `do` step. */
export function workerTask(step: TaskStep, assignment: Assignment): AppTask {
  return (redisson, process, tracer, members) =>
    new Worker(step, { redisson, process, tracer, members, ...assignment }).run();
}

function numberOf(what: string, value: StoredValue): number {
  const number = asNumber(value);
  if (number !== undefined) return number;
  throw new StepFailure(
    say('notNumber')`${what} is ${value === null ? 'nil' : quote(display(String(value)))}, not a number`,
  );
}

class Worker {
  private readonly variables = new Variables();
  private readonly who: OfWorker;
  private readonly retries = new Map<Entry, number>();
  private transaction: Transaction | undefined;
  private permitsTaken = 0;

  constructor(
    private readonly step: TaskStep,
    private readonly tools: Assignment & Tools,
  ) {
    this.who = { step: step.id, app: step.app, worker: tools.worker };
    this.variables.set('i', tools.worker);
  }

  async run(): Promise<void> {
    const { step } = this;
    try {
      await (step.action === 'lock' ? this.lock(step, { locks: [] }) : this.repeat(step.entries, { locks: [] }));
    } finally {
      this.transaction?.close();
    }
  }

  private async lock(terms: LockTerms, outer: Inside): Promise<Flow> {
    const { redisson, process, members, task } = this.tools;
    const { app } = this.step;
    // Permits have no re-entry, so each further one needs an owner of its own.
    const isFurtherPermit = terms.permits !== undefined && this.permitsTaken++ > 0;
    const owner = isFurtherPermit ? `${app}:${task}.${this.permitsTaken}` : (outer.owner ?? `${app}:${task}`);
    const isNested = outer.owner !== undefined;
    const taker = {
      action: merged(terms, { app }),
      owner,
      isNested,
      redisson,
      process,
      trace: process.kernel.trace,
      members,
    };
    let flow: Flow = 'next';
    await holdLock(taker, isFurtherPermit ? [] : outer.locks, async (hold) => {
      const own = terms.onLost === 'stop' ? hold.signal : undefined;
      const signal = own && outer.signal ? AbortSignal.any([own, outer.signal]) : (own ?? outer.signal);
      const token = hold.token === undefined ? outer.token : Number(hold.token);
      const inside = { locks: [...outer.locks, ...terms.locks], owner: outer.owner ?? hold.owner, token, signal };
      if (terms.entries) flow = await this.repeat(terms.entries, inside);
      else await sleep(process, terms.holdMs, signal);
    });
    return flow;
  }

  private async repeat(entries: readonly Entry[], inside: Inside): Promise<Flow> {
    for (;;) {
      const flow = await this.goThrough(entries, inside);
      if (flow !== 'again') return flow;
    }
  }

  private async goThrough(entries: readonly Entry[], inside: Inside): Promise<Flow> {
    for (const entry of entries) {
      if (inside.signal?.aborted) return 'stop';
      this.variables.set('token', inside.token ?? null);
      const { condition } = entry;
      if (condition && !this.variables.meets(condition)) {
        this.tools.process.kernel.trace.emit({ type: 'step.skipped', ...this.who, condition: condition.text });
        continue;
      }
      const flow = await this.perform(entry, inside);
      if (flow !== 'next') return flow;
    }
    return 'next';
  }

  private async perform(entry: Entry, inside: Inside): Promise<Flow> {
    const { variables, who } = this;
    const { process } = this.tools;
    const { trace } = process.kernel;
    switch (entry.action) {
      case 'do':
        return this.goThrough(entry.entries, inside);
      case 'lock':
        return this.lock(
          { ...entry, locks: entry.locks.map((name) => display(variables.fill(fromText(name)))) },
          inside,
        );
      case 'read':
      case 'write':
        return this.access(entry) ? 'next' : 'stop';
      case 'work':
        trace.enter({ type: 'step.working', ...who, durationMs: entry.durationMs });
        await sleep(process, entry.durationMs, inside.signal);
        trace.enter({ type: 'step.worked', ...who });
        return 'next';
      case 'retry': {
        const retry = (this.retries.get(entry) ?? 0) + 1;
        if (retry > entry.most) return 'next';
        this.retries.set(entry, retry);
        trace.enter({ type: 'step.retrying', ...who, retry });
        return 'again';
      }
      case 'command': {
        const argv = entry.argv.map((argument) => variables.fill(argument));
        const reply = await this.send(argv, entry);
        variables.set(entry.as, reply);
        trace.enter({ type: 'step.answered', ...who, argv, reply, ...(entry.as && { as: entry.as }) });
        return 'next';
      }
    }
  }

  /** False if the store refuses. */
  private access(entry: EntryOf<'read' | 'write'>): boolean {
    const { variables } = this;
    const { stores } = this.tools;
    const { store, token } = entry;
    const access = { ...this.who, store, ...(token && { token: numberOf(token, variables.valueOf(token)) }) };
    if (entry.action === 'read') {
      const found = stores.read(access);
      variables.set(entry.as, found ?? null);
      return found !== undefined;
    }
    const { value, add } = entry;
    return stores.write(access, (previous) => {
      const base = value === undefined ? previous : variables.valueOf(value);
      if (add === undefined) return base;
      return numberOf(display(String(value ?? store)), base ?? 0) + numberOf(String(add), variables.valueOf(add));
    });
  }

  private send(argv: Argv, entry: Entry): Promise<Reply> {
    const { network, nodes, process, redisson, tracer } = this.tools;
    if (this.transaction && !this.transaction.isOver) return this.transaction.send(argv);
    if (!opensTransaction(argv)) return sendThrough(redisson, argv);
    // MULTI has no key, so the first one that follows decides where it goes.
    const parts = everyPart(this.step);
    const [key = ''] = parts
      .slice(parts.indexOf(entry))
      .flatMap((part) => ('argv' in part ? part.argv.slice(1, 2) : []));
    const master = tracer.masterFor(this.variables.fill(key));
    this.transaction = new Transaction(
      network,
      process,
      nodes.find(({ name }) => name === master) ?? (nodes[0] as DeployedNode),
    );
    return this.transaction.send(argv);
  }
}
