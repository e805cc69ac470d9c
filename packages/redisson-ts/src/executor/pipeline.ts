import type { Target } from '../topology/topology.ts';
import type { Context } from '../transport/context.ts';
import { ignore, OutcomeUnknownError, ReplyError } from '../transport/errors.ts';
import type { Command, RawReply } from '../transport/ports.ts';
import { isErrorReply } from '../transport/replies.ts';
import { type Executor, MAX_REDIRECTS } from './executor.ts';
import { hintsAtFailover, isTransient, retryDelayMs } from './failures.ts';
import type { Request } from './request.ts';

export type KeyedRequest = Request & { key: string };

/** One request on its way, with the result of its latest attempt. */
interface Entry {
  readonly request: KeyedRequest;
  readonly slot: number | undefined;
  target?: Target;
  redirect?: Target;
  reply?: RawReply;
  error?: unknown;
}

/** A script goes in full: a second try after NOSCRIPT would run behind the commands that follow it. */
function commandsOf({ request: { script, command }, target }: Entry): Command[] {
  const full = script ? ['EVAL', script.source, ...command] : command;
  return target?.route === 'ask' ? [['ASKING'], full] : [full];
}

/**
 * Which entries to send again, so that each key still sees its requests in order: none that a later write may have
 * overtaken, and every read that came behind one that is sent again.
 */
function resendable(entries: readonly Entry[]): Entry[] {
  const lastWrites = new Map<string, number>();
  entries.forEach(({ request, error }, index) => {
    const mayHaveRun = error === undefined || error instanceof OutcomeUnknownError;
    // A channel may have a key's name, and has nothing else to do with it.
    if (mayHaveRun && !request.isRepeatable && request.command[0] !== 'PUBLISH') lastWrites.set(request.key, index);
  });
  const resentKeys = new Set<string>();
  return entries.filter(({ request: { key, isRepeatable }, error }, index) => {
    if (index <= (lastWrites.get(key) ?? -1)) return false;
    if (!isTransient(error)) return isRepeatable && resentKeys.has(key);
    resentKeys.add(key);
    return true;
  });
}

/** Sends many requests in one write to each master, then those that were redirected or refused in further rounds. */
export class Pipeline {
  readonly #context: Context;
  readonly #executor: Executor;

  constructor(context: Context, executor: Executor) {
    this.#context = context;
    this.#executor = executor;
  }

  /** Returns a promise for each request, all of which settle after the last round. */
  run(requests: readonly KeyedRequest[]): Promise<RawReply>[] {
    const entries = requests.map((request): Entry => ({ request, slot: this.#executor.topology.slotOf(request.key) }));
    const finished = this.#runRounds(entries);
    return entries.map(async (entry) => {
      await finished;
      if (entry.error !== undefined) throw entry.error;
      return entry.reply as RawReply;
    });
  }

  async #runRounds(entries: readonly Entry[]): Promise<void> {
    let redirects = 0;
    let retries = 0;
    for (let pending = entries; pending.length > 0; ) {
      await Promise.all([...this.#byNode(pending)].map(([address, group]) => this.#send(address, group)));
      pending = resendable(pending);
      const isRedirected = pending.every(({ redirect, error }) => redirect || error === undefined);
      if (isRedirected && redirects++ < MAX_REDIRECTS) continue;
      if (pending.length === 0 || retries >= this.#context.settings.retryAttempts) return;
      redirects = 0;
      // After a shutdown the next round fails only what is pending, and what has run keeps its result.
      await this.#pause(retries++ === 0);
    }
  }

  /** A slot is looked up once, since a client without a slot cache guesses anew each time. */
  #byNode(entries: readonly Entry[]): Map<string, Entry[]> {
    const owners = new Map<number | undefined, Target>();
    const groups = new Map<string, Entry[]>();
    for (const entry of entries) {
      const owner = owners.get(entry.slot) ?? this.#executor.topology.target(entry.slot);
      owners.set(entry.slot, owner);
      entry.target = entry.redirect ?? owner;
      entry.redirect = undefined;
      const group = groups.get(entry.target.address) ?? [];
      groups.set(entry.target.address, group);
      group.push(entry);
    }
    return groups;
  }

  async #send(address: string, group: readonly Entry[]): Promise<void> {
    const pipelined = group.flatMap(commandsOf);
    try {
      const request = {
        operation: 'command',
        command: [],
        pipelined,
        address,
        isRepeatable: false,
        retries: 0,
      } as const;
      const replies = (await this.#executor.run(request)).reply as RawReply[];
      let next = 0;
      for (const entry of group) {
        if (entry.target?.route === 'ask') next++;
        const reply = replies[next++] as RawReply;
        entry.reply = reply;
        entry.error = isErrorReply(reply) ? new ReplyError(reply.error) : undefined;
        if (isErrorReply(reply)) entry.redirect = this.#executor.topology.follow(reply.error, address);
      }
    } catch (error) {
      const isLost = error instanceof OutcomeUnknownError;
      for (const entry of group) entry.error = isLost && entry.request.isRepeatable ? error.cause : error;
    }
    // Also when nothing is sent again, or the next batch would go to the same dead master.
    const failed = group.find(({ error }) => hintsAtFailover(error));
    if (failed) void this.#executor.topology.recover(failed.target as Target, failed.slot);
  }

  async #pause(isFirst: boolean): Promise<void> {
    const stopWatching = this.#executor.scanner.watch();
    await this.#context.sleep(retryDelayMs(this.#context, isFirst)).catch(ignore);
    stopWatching();
  }
}
