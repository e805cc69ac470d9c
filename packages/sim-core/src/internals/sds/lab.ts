import type { Bytes } from '../../resp/bytes.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { refcountOf } from '../../store/commands/object.ts';
import { previewText } from '../../store/preview.ts';
import type { Encoding, StringStep, StringValue } from '../../store/types/string.ts';
import type { Action, Lab, Setting } from '../lab.ts';
import type { Workbench } from '../workbench.ts';
import { type ObjectLayout, objectLayout, type SdsLayout, type Span, sdsLayout } from './layout.ts';

export type SdsStep = StringStep | { kind: 'stored' };

/** The offset of the first byte to show. */
export type SdsZoom = number;

interface SdsSize {
  length: number;
  alloc: number;
  /** Of the write that brought it about, if that did not fit. */
  growth: { needed: number; wanted: number } | undefined;
}

export interface SdsHistory {
  /** The latest, oldest first. */
  sizes: SdsSize[];
  /** The writes that made the string longer, and those of them that needed a new allocation. */
  lengthenings: number;
  reallocations: number;
}

export interface SdsString {
  encoding: Encoding;
  memoryBytes: number;
  object: ObjectLayout;
  /** An `int` has none. */
  sds: SdsLayout | undefined;
  /** By the last command. */
  changed: Span | undefined;
  history: SdsHistory;
}

export interface SdsPicture {
  key: Bytes;
  keyText: string;
  /** As TYPE says it. */
  type: string;
  string: SdsString | undefined;
}

const FIRST_KEY = 'greeting';
const SIZES_KEPT = 32;

/** The strings of one node, of which it draws the last that a command named. */
export class SdsLab implements Lab<SdsPicture, SdsStep, SdsZoom> {
  private readonly workbench: Workbench;
  private readonly histories = new WeakMap<StringValue, SdsHistory>();
  private key: Bytes;
  private changed: Span | undefined;

  constructor({ workbench, key = FIRST_KEY }: Setting) {
    this.workbench = workbench;
    this.key = key;
  }

  act(action: Action, report?: (step: SdsStep) => void): TypedReply | undefined {
    if ('press' in action) return undefined;
    this.key = this.workbench.keyOf(action.command) ?? this.key;
    this.changed = undefined;
    const before = this.string;
    if (before) before.observer = this.observerOf(before, report);
    const reply = this.workbench.run(action.command);
    if (before) before.observer = undefined;
    const after = this.string;
    if (after) this.noteSize(after);
    if (after && after !== before) report?.({ kind: 'stored' });
    return reply;
  }

  picture(zoom: SdsZoom | undefined): SdsPicture {
    const { key, string, changed, workbench } = this;
    return {
      key,
      keyText: previewText(key),
      type: workbench.valueOf(key)?.type ?? 'none',
      string: string && {
        encoding: string.encoding,
        memoryBytes: string.memoryBytes,
        object: objectLayout(string, refcountOf(string, workbench.keyspace.owner.settings)),
        sds: string.encoding === 'int' ? undefined : sdsLayout(string, changed, zoom),
        changed,
        history: this.historyOf(string),
      },
    };
  }

  private get string(): StringValue | undefined {
    const value = this.workbench.valueOf(this.key);
    return value?.type === 'string' ? value : undefined;
  }

  private observerOf(string: StringValue, report?: (step: SdsStep) => void): (step: StringStep) => void {
    const history = this.noteSize(string);
    return (step) => {
      if (step.kind === 'fits' || step.kind === 'grown') {
        const growth = step.kind === 'grown' ? { needed: step.needed, wanted: step.wanted } : undefined;
        history.lengthenings++;
        if (growth) history.reallocations++;
        addSize(history, { length: step.needed, alloc: string.capacity, growth });
      }
      if (step.kind === 'written') this.changed = [step.offset - step.padding, step.offset + step.count];
      report?.(step);
    };
  }

  private historyOf(string: StringValue): SdsHistory {
    return this.histories.get(string) ?? { sizes: [sizeOf(string)], lengthenings: 0, reallocations: 0 };
  }

  /** Catches up with a change that no step told of, such as one that EXEC made to another key. */
  private noteSize(string: StringValue): SdsHistory {
    const history = this.historyOf(string);
    const last = history.sizes.at(-1);
    if (last?.length !== string.length || last.alloc !== string.capacity) addSize(history, sizeOf(string));
    this.histories.set(string, history);
    return history;
  }
}

const sizeOf = ({ length, capacity }: StringValue): SdsSize => ({ length, alloc: capacity, growth: undefined });

function addSize(history: SdsHistory, size: SdsSize): void {
  history.sizes = [...history.sizes, size].slice(-SIZES_KEPT);
}
