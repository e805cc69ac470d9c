import type { EventOf, TraceEvent } from '../events/index.ts';
import { keyName } from '../events/key-name.ts';
import { display } from '../resp/bytes.ts';
import { type HeldRun, type RunOptions, runScenario } from '../scenario/run/runner.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Server } from '../server/server.ts';
import { ENCODING_SETTINGS } from '../store/settings.ts';
import { freezeValue } from './frozen-value.ts';
import type { TakenKey } from './taken-key.ts';

/** `name` is what readers of the trace call the key, as in `[db3] user:1`. */
export interface KeyPlace {
  node: string;
  name: string;
  atMs: number;
}

export interface Taking {
  taken: TakenKey;
  role: 'master' | 'replica';
}

/** Ends a run whose future is of no interest. */
class Enough extends Error {}

/** Plays a scenario as far as a moment, and takes a key from a node's memory. Null if the node does not have it then. */
export async function takeKey(
  scenario: Scenario,
  { node, name, atMs }: KeyPlace,
  engine: Pick<RunOptions, 'lua' | 'drain'>,
): Promise<Taking | null> {
  let write: EventOf<'key.written'> | undefined;
  let role: Taking['role'] = 'master';
  let taking: Taking | null = null;
  const onEvent = (event: TraceEvent): void => {
    if (!('node' in event) || event.node !== node) return;
    if (event.type === 'key.written' && keyName(event) === name) write = event;
    else if (event.type === 'node.started') role = event.master ? 'replica' : 'master';
    else if (event.type === 'replication.following') role = 'replica';
    else if (event.type === 'node.promoted') role = 'master';
  };
  const steer = async (run: HeldRun): Promise<void> => {
    await run.advanceTo(lastMicrosecondOf(atMs));
    const server = run.serverOf(node);
    const taken = server && write && takeWritten(server, write);
    if (taken) taking = { taken, role };
    throw new Enough();
  };
  try {
    await runScenario(scenario, { ...engine, onEvent, steer });
  } catch (error) {
    if (!(error instanceof Enough)) throw error;
  }
  return taking;
}

/** The kernel rounds to the nearest, which could let in an event that the page has yet to show. */
function lastMicrosecondOf(ms: number): number {
  const nearest = Math.round(ms * 1000);
  return (nearest / 1000 > ms ? nearest - 1 : nearest) / 1000;
}

function takeWritten({ databases, config, host }: Server, write: EventOf<'key.written'>): TakenKey | undefined {
  const keyspace = databases.at(write.db ?? 0);
  // The byte 0xff and the four characters `\xff` read the same. The page shows the value that was written last.
  const namesakes = [...keyspace.keys()].filter((key) => display(key) === write.key);
  const shown = JSON.stringify(write.value);
  const key = namesakes.find((key) => JSON.stringify(keyspace.peek(key)?.value.preview()) === shown) ?? namesakes[0];
  const entry = key === undefined ? undefined : keyspace.peek(key);
  if (key === undefined || !entry) return undefined;
  const { value, expiresAtMs } = entry;
  return {
    key,
    db: keyspace.index,
    type: value.type,
    encoding: value.encoding,
    value: freezeValue(value),
    ttlMs: expiresAtMs === null ? null : expiresAtMs - host.wallMs,
    settings: Object.fromEntries([...ENCODING_SETTINGS, 'databases' as const].map((name) => [name, config[name]])),
  };
}
