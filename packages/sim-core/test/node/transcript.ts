import { readFileSync } from 'node:fs';
import type { Topology } from '../../src/node/topology.ts';
import { isArray, isError, isStatus, type Reply } from '../../src/resp/reply.ts';
import { type TestConnection, World } from '../support/world.ts';

/** Long enough for a write to reach a replica, or a bus message its peers, before the next command. */
const PAUSE_MS = 10;

/** A line that starts something (`X> command`, `X receives ...`, `! event`), and the lines recorded under it. */
export interface Entry {
  line: string;
  output: string[];
}

export function readRecording(name: string): string {
  return readFileSync(new URL(`recordings/${name}`, import.meta.url), 'utf8');
}

function renderItem(reply: Reply): string {
  if (reply === null) return '(nil)';
  return isArray(reply)
    ? `[${reply.map(renderItem).join(', ')}]`
    : JSON.stringify(isStatus(reply) ? reply.status : reply);
}

/** As the transcripts write a reply. */
export function render(reply: Reply): string[] {
  if (reply === null) return ['(nil)'];
  if (typeof reply === 'number') return [`(integer) ${reply}`];
  if (isError(reply)) return [`(error) ${reply.error}`];
  if (isStatus(reply)) return [reply.status];
  if (typeof reply !== 'string' || !reply.includes('\n')) return [renderItem(reply)];
  return reply
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => `| ${line}`);
}

/**
 * A recording of real Redis beside a simulated system with the same settings.
 * The recorded addresses and node ids are replaced by the simulated ones as the file is read.
 */
export class Transcript {
  readonly world: World;
  readonly entries: Entry[] = [];
  readonly logLines: string[] = [];
  /** By simulated node id. */
  readonly names = new Map<string, string>();
  private readonly connections = new Map<string, TestConnection>();

  constructor(name: string, topology: Topology, seed: number, extraConfig: Record<string, string> = {}) {
    const recorded = readRecording(`${name}.txt`);
    const settings = (/Non-default config: (.*)/.exec(recorded)?.[1] ?? '').split(', ').map((pair) => pair.split(' '));
    // The topology says whether there is a cluster or a Sentinel, and nothing is ever saved.
    const config = Object.fromEntries(
      settings.filter(([setting]) => !['none', 'cluster-enabled', 'sentinel', 'save'].includes(setting as string)),
    );
    this.world = new World(topology, { seed, config: { ...config, ...extraConfig } });

    for (const line of this.translate(recorded).split('\n')) {
      if (line === '' || line.startsWith('#')) continue;
      if (line.startsWith('log ')) this.logLines.push(line.replace(/^log \[.*?\] /, ''));
      else if (/^(\S+> |\S+ receives |! |replica sends |\S+ answers )/.test(line))
        this.entries.push({ line, output: [] });
      else this.entries.at(-1)?.output.push(line);
    }
  }

  /** From the first entry whose line starts with `from`, up to but without the next that starts with `to`. */
  between(from: string, to?: string): Entry[] {
    const start = this.entries.findIndex(({ line }) => line.startsWith(from));
    const end = to ? this.entries.findIndex(({ line }, i) => i > start && line.startsWith(to)) : this.entries.length;
    if (start < 0 || end < 0) throw new Error(`nothing is recorded from ${from} to ${to}`);
    return this.entries.slice(start, end);
  }

  /** Does what the entry says, and returns the entry as the simulator would have written it. */
  play({ line, output }: Entry): Entry {
    const [, receiver] = /^(\S+) receives /.exec(line) ?? [];
    if (receiver) return { line: `${receiver} receives ${render(this.connection(receiver).read())}`, output: [] };

    const [, sender, command, selected] = /^(\S+)> (.*?)( +# selected lines)?$/.exec(line) ?? [];
    if (!sender || !command) throw new Error(`cannot play: ${line}`);
    const lines = render(this.connection(sender).send(command));
    this.world.advance(PAUSE_MS);
    // A selected line is known by its first word: an INFO field's name, or a node's id.
    const subjectOf = (text: string) => text.split(/[ :]/)[1];
    const subjects = output.map(subjectOf);
    return { line, output: selected ? lines.filter((text) => subjects.includes(subjectOf(text))) : lines };
  }

  /** `A(2)` is a second connection to A. */
  connection(label: string): TestConnection {
    const kept = this.connections.get(label);
    const connection =
      kept && (!kept.client.isClosed || kept.inbox.length > 0) ? kept : this.world.connect(label.replace(/\(.*/, ''));
    this.connections.set(label, connection);
    return connection;
  }

  private translate(recorded: string): string {
    let text = recorded;
    for (const [, name = '', id] of recorded.matchAll(/^# (\w+) = \S+ (\w{40})$/gm)) {
      const simulatedId = this.world.send(name, 'CLUSTER MYID') as string;
      this.names.set(simulatedId, name);
      text = text.replaceAll(id as string, simulatedId);
    }
    // The recorded nodes are in the same port order, from 21001; the Sentinels of three data nodes are from 21011.
    return text
      .replace(/\b10\.0\.0\.\d+\b/g, '127.0.0.1')
      .replace(/\b2101(\d)\b/g, (_, place) => String(7002 + Number(place)))
      .replace(/\b([23])100(\d)\b/g, (_, kind, place) => `${kind === '3' ? 1 : ''}${6999 + Number(place)}`);
  }
}
