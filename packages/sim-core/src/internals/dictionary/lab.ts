import type { Bytes } from '../../resp/bytes.ts';
import type { Argv } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import type { Dict } from '../../store/structures/dict.ts';
import type { Value } from '../../store/value.ts';
import type { Action, Lab, Setting } from '../lab.ts';
import type { Workbench } from '../workbench.ts';
import { nameOf } from './chains.ts';
import { drawTable } from './draw-table.ts';
import { dictOf, KEYSPACE_VERBS, type Verbs, verbsOf } from './subject.ts';
import type { DictionaryPicture, DictionaryStep, DictionaryZoom } from './types.ts';
import { type Occasion, Watch } from './watch.ts';

type Report = ((step: DictionaryStep) => void) | undefined;

const SCANS = /^[hsz]?scan$/i;
const MOST_AT_ONCE = 20_000;

/** Shorter first, so that `k9` comes before `k10`. */
const byName = (a: Bytes, b: Bytes): number => a.length - b.length || (a < b ? -1 : 1);

/**
 * The keyspace's dict, or that of the key in hand. Its presses: `cron`; `add`, `fill`, `keep` and `scan`, with a number
 * of keys or calls; and `draw`, with `keyspace` or `key`.
 */
export class DictionaryLab implements Lab<DictionaryPicture, DictionaryStep, DictionaryZoom> {
  private readonly workbench: Workbench;
  private readonly watches = new WeakMap<Dict<unknown>, Watch>();
  private keyInHand: Bytes | undefined;
  /** The last key seen to have a dict of its own. */
  private owner: Bytes | undefined;
  private drawsOwner = false;

  constructor({ workbench, key }: Setting) {
    this.workbench = workbench;
    if (key !== undefined) this.follow(key);
  }

  act(action: Action, report?: Report): TypedReply | undefined {
    if ('command' in action) return this.command(action.command, report);
    const { press, value } = action;
    const count = Math.min(Math.floor(Number(value)) || 0, MOST_AT_ONCE);
    const { watch, verbs } = this.subject;
    this.keyInHand = undefined;
    if (press === 'draw') this.drawsOwner = value === 'key';
    else if (press === 'cron') watch.during('cron', report, () => this.workbench.cron());
    else if (press === 'add') this.run('bulk', verbs.add(this.freeNames(count)), report);
    else if (press === 'fill') this.fill(count);
    else if (press === 'keep') this.run('bulk', verbs.remove([...watch.dict.keys()].sort(byName).slice(count)), report);
    else if (press === 'scan') {
      for (let calls = 0; calls < count; calls++) {
        this.run('scan', verbs.scan(watch.scan?.cursor ?? 0), report);
        if (!watch.scan || watch.scan.isDone) break;
      }
    }
    return undefined;
  }

  picture(zoom: DictionaryZoom | undefined): DictionaryPicture {
    const { watch, verbs } = this.subject;
    const { dict, sought, scan, hand } = watch;
    const { tables, rehashIndex } = dict.layout;
    const drawn = tables.map((table) => drawTable(table, watch, zoom?.bucket ?? hand.anchor));
    const deepest = drawn.toSorted((a, b) => b.longestChain - a.longestChain)[0]?.deepest;
    return {
      owner: this.drawOwner(),
      compact: this.drawCompact(),
      keyCount: dict.size,
      tables: drawn.map(({ deepest: _, ...table }) => table),
      rehashIndex,
      sought: sought ? { name: nameOf(sought.key), hash: sought.hash } : null,
      scan: scan?.picture(dict.tableSizes) ?? null,
      commands: {
        add: verbs.add(this.freeNames(1)),
        scan: verbs.scan(scan?.cursor ?? 0),
        ...(deepest !== undefined && { find: verbs.find(deepest) }),
      },
    };
  }

  private get subject(): { watch: Watch; verbs: Verbs } {
    const value = this.drawsOwner ? this.valueOf(this.owner) : undefined;
    const own = dictOf(value);
    const dict = own ?? this.workbench.keyspace.contents.entries;
    const watch = this.watches.get(dict) ?? new Watch(dict);
    this.watches.set(dict, watch);
    return { watch, verbs: own && value ? verbsOf(this.owner ?? '', value.type) : KEYSPACE_VERBS };
  }

  private valueOf(key: Bytes | undefined): Value | undefined {
    return key === undefined ? undefined : this.workbench.valueOf(key);
  }

  private follow(key: Bytes | undefined): void {
    this.keyInHand = key;
    this.drawsOwner = dictOf(this.valueOf(key)) !== undefined;
    if (this.drawsOwner) this.owner = key;
  }

  private command(argv: Argv, report: Report): TypedReply {
    const key = this.workbench.keyOf(argv);
    const isScan = SCANS.test(argv[0] ?? '');
    const turns = key !== undefined || argv[0]?.toUpperCase() === 'SCAN';
    if (turns) this.follow(key);
    const reply = this.run(isScan ? 'scan' : 'command', argv, report);
    // The command may have given the key a dict, or taken it away.
    if (turns) this.follow(key);
    return reply;
  }

  private run(occasion: Occasion, argv: Argv, report: Report): TypedReply {
    return this.subject.watch.during(occasion, report, () => this.workbench.run(argv));
  }

  /** Sets a scene, so it has no steps. */
  private fill(count: number): void {
    this.act({ press: 'add', value: count });
    this.act({ press: 'cron' });
  }

  private freeNames(count: number): Bytes[] {
    const { watch, verbs } = this.subject;
    const names: Bytes[] = [];
    for (let number = watch.dict.size + 1; names.length < count; number++) {
      if (watch.dict.peek(verbs.prefix + number) === undefined) names.push(verbs.prefix + number);
    }
    return names;
  }

  private drawOwner(): DictionaryPicture['owner'] {
    const value = this.valueOf(this.owner);
    return value && dictOf(value)
      ? { name: nameOf(this.owner ?? ''), type: value.type, isDrawn: this.drawsOwner }
      : null;
  }

  private drawCompact(): DictionaryPicture['compact'] {
    const value = this.valueOf(this.keyInHand);
    const isCollection = value?.type === 'hash' || value?.type === 'set' || value?.type === 'zset';
    return isCollection && !dictOf(value) ? { name: nameOf(this.keyInHand ?? ''), encoding: value.encoding } : null;
  }
}
