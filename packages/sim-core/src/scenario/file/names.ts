import { fieldOf } from '../event-fields.ts';
import type { EventMatcher } from '../matcher.ts';
import { quote } from '../text/phrases.ts';
import { type Phrase, say, term, unknownName } from '../text/say.ts';
import type { Place } from './problem.ts';
import { isRecord } from './values.ts';

type NameKind = 'node' | 'app' | 'host' | 'step' | 'store';

const FIELDS_WITH_NODES = ['reporters', 'voters', 'agreeing', 'ranking', 'ranges'];

/** Whether a field is a list or a map that names nodes. A hold's `members` are locks. */
function hasNodesWithin(event: EventMatcher['event'], key: string): boolean {
  return FIELDS_WITH_NODES.includes(key) || (event === 'cluster.joined' && key === 'members');
}

/** The names that a scenario's steps and expectations may use. */
export class Names {
  /** By kind, then both as they are and in lower case. */
  private readonly spellings: Record<NameKind, Map<string, string>>;

  constructor(
    nodes: readonly string[],
    apps: readonly string[],
    steps: readonly string[],
    stores: readonly string[] = [],
  ) {
    const index = (names: readonly string[]): Map<string, string> =>
      new Map([
        ...names.map((name) => [name.toLowerCase(), name] as const),
        ...names.map((name) => [name, name] as const),
      ]);
    this.spellings = {
      node: index(nodes),
      app: index(apps),
      host: index([...nodes, ...apps]),
      step: index(steps),
      store: index(stores),
    };
  }

  /** The name as the trace spells it, whatever case it was written in. */
  find(kind: NameKind, written: string): string | undefined {
    return this.spellings[kind].get(written) ?? this.spellings[kind].get(written.toLowerCase());
  }

  all(kind: NameKind): string[] {
    return [...new Set(this.spellings[kind].values())];
  }

  /** An app `b` and a node `B` may both exist, so this goes by the host that the name stands for. */
  isApp(written: string): boolean {
    const host = this.find('host', written);
    return host !== undefined && this.find('app', host) === host;
  }

  /** Like `find`, but reports a name that is not there. */
  resolve(kind: NameKind, written: string, place: Place): string {
    return this.find(kind, written) ?? place.report(this.explain(kind, written)) ?? written;
  }

  /** Spells a matcher's names as the trace does. */
  resolveMatcher(written: EventMatcher, place: Place): EventMatcher {
    const matcher: EventMatcher = { event: written.event };
    for (const [key, value] of Object.entries(written)) {
      const field = fieldOf(written.event, key);
      if (!field || value === undefined) continue;
      if (hasNodesWithin(written.event, key)) matcher[key] = this.respellNodes(value);
      else if (typeof value !== 'string') matcher[key] = value;
      else if (field === 'node' || field === 'app' || field === 'host' || field === 'step' || field === 'store') {
        matcher[key] = this.resolve(field, value, place.at(key));
      } else matcher[key] = key === 'command' ? value.toUpperCase() : value;
    }
    return matcher;
  }

  private respellNodes(data: unknown): unknown {
    if (typeof data === 'string') return this.find('node', data) ?? data;
    if (Array.isArray(data)) return data.map((item) => this.respellNodes(item));
    if (!isRecord(data)) return data;
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, this.respellNodes(value)]));
  }

  explain(kind: NameKind, written: string): Phrase {
    if (kind === 'node' && this.find('app', written)) return say('isApp')`${quote(written)} is an app, not a node.`;
    if (kind === 'app' && this.find('node', written)) return say('isNode')`${quote(written)} is a node, not an app.`;
    const known = this.all(kind).filter((name) => !name.startsWith('#'));
    const what = term(kind === 'host' ? 'node or app' : kind);
    if (known.length > 0) return unknownName(what, written, known);
    if (kind === 'store')
      return say('noStores')`Unknown store ${quote(written)}. Declare it, as in stores: { db: { data: { stock: 1 } } }`;
    const remedy =
      kind === 'app'
        ? say('declare')`Declare it: apps: { ${written}: {} }`
        : say('giveId')`Give a step that name: id: ${written}`;
    return say('unknownYet')`Unknown ${term(kind)} ${quote(written)}. ${remedy}`;
  }
}
