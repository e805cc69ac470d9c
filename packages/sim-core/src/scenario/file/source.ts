import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
} from 'yaml';
import { LIMITS } from '../limits.ts';
import { quote } from '../text/phrases.ts';
import { overLimit, type Phrase, say, term } from '../text/say.ts';
import { misreadAs } from './look-alikes.ts';
import { findRunawayNesting } from './nesting.ts';
import { type Path, type Position, ScenarioError } from './problem.ts';
import { explainSyntax, TOO_DEEP } from './syntax-errors.ts';

/** Under these keys `007` and `1.50` are text, and must not turn into 7 and 1.5. */
const KEYS_OF_TEXT = ['command', 'lock', 'latch', 'limiter', 'id', 'step', 'key', 'title', 'connection'];

/** A file's YAML or JSON as plain data, and the way back from the data to the text. */
export class Source {
  /** With no BOM, and LF at the end of each line. */
  readonly text: string;
  readonly data: unknown;
  readonly document: Document;
  private readonly root: Node | null;
  private readonly lines = new LineCounter();
  private readonly anchors = new Map<string, { node: Node; length: number }>();
  private aliases = 0;

  constructor(saved: string) {
    const text = saved.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    this.text = text;
    if (text.length > LIMITS.fileBytes) this.refuse(0, overLimit(term('bytes in the file'), LIMITS.fileBytes));
    if (text.includes('\0')) this.refuse(0, say('nul')`The file has NUL bytes, as UTF-16 has. Save it as UTF-8.`);
    const runaway = findRunawayNesting(text);
    if (runaway !== undefined) {
      const lines = text.slice(0, runaway).split('\n');
      throw new ScenarioError([{ line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, message: TOO_DEEP }]);
    }
    const document = parseYaml(text, this.lines);
    const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
    if (error) this.refuse(error.pos[0], explainSyntax(error, text, this.position(error.pos[0]).line));
    this.document = document;
    this.root = document.contents;
    this.inspect(this.root, 0, false);
    try {
      this.data = document.toJS({ maxAliasCount: -1 });
    } catch (cause) {
      this.refuse(0, say('yaml')`Not valid YAML: ${(cause as Error).message}.`);
    }
  }

  /** Where `path` leads in the text, and how many of its keys were found on the way. */
  locate(path: Path, inKey = false): Position & { depth: number } {
    let node: unknown = this.root;
    let offset = offsetOf(node);
    let depth = 0;
    for (const key of path) {
      if (isAlias(node)) node = this.anchors.get(node.source)?.node;
      const pair = isMap(node) ? node.items.find((item) => keyOf(item) === key) : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      if (!pair && !node) break;
      depth++;
      const pointsAtKey = pair && (!node || (inKey && depth === path.length));
      offset = offsetOf(pointsAtKey ? pair.key : node);
    }
    return { ...this.position(offset), depth };
  }

  private position(offset: number): Position {
    if (offset === 0) return { line: 1, column: 1 };
    const { line, col } = this.lines.linePos(offset);
    return { line, column: col };
  }

  private refuse(offset: number, message: Phrase): never {
    throw new ScenarioError([{ ...this.position(offset), message }]);
  }

  /** Holds a node to the limits, keeps its text as typed, and returns the characters that its aliases stand for. */
  private inspect(node: unknown, depth: number, isText: boolean): number {
    if (isPair(node)) {
      this.refuseMisread(node);
      return this.inspect(node.value, depth, KEYS_OF_TEXT.includes(keyOf(node)));
    }
    if (!isNode(node)) return 0;
    const [start = 0, end = 0] = node.range ?? [];
    if (depth > LIMITS.nesting) this.refuse(start, TOO_DEEP);
    if (isAlias(node)) {
      if (++this.aliases > LIMITS.aliases) this.refuse(start, overLimit(term('aliases'), LIMITS.aliases));
      const anchor = this.anchors.get(node.source);
      return (
        anchor?.length ??
        this.refuse(start, say('anchor')`No anchor &${node.source} ends before this alias. Quote a plain *.`)
      );
    }
    if (node.anchor) this.anchors.delete(node.anchor);
    if (isText && isScalar(node) && node.value !== null) node.value = node.source;
    if (isMap(node)) this.refuseDuplicates(node.items);
    const items: unknown[] = isCollection(node) ? node.items : [];
    const aliased = items.reduce<number>((sum, item) => sum + this.inspect(item, depth + 1, isText), 0);
    const length = end - start + aliased;
    if (length > LIMITS.fileBytes)
      this.refuse(start, overLimit(term('bytes once aliases are written out'), LIMITS.fileBytes));
    if (node.anchor) this.anchors.set(node.anchor, { node, length });
    return aliased;
  }

  private refuseMisread(pair: Pair): void {
    const list = isSeq(pair.value) ? pair.value.items : undefined;
    for (const [index, item] of (list ?? [pair.value]).entries()) {
      if (!isScalar(item) || item.type !== 'PLAIN') continue;
      const message = misreadAs(keyOf(pair), item.source ?? '', list && index);
      if (message) this.refuse(offsetOf(item), message);
    }
  }

  private refuseDuplicates(pairs: readonly Pair[]): void {
    const offsets = new Map<string, number>();
    for (const pair of pairs) {
      const first = offsets.get(keyOf(pair));
      if (first !== undefined) {
        const message = say(
          'duplicate',
        )`Duplicate key ${quote(keyOf(pair))}: it is already set on line ${this.position(first).line}.`;
        this.refuse(offsetOf(pair.key), message);
      }
      offsets.set(keyOf(pair), offsetOf(pair.key));
    }
  }
}

function parseYaml(text: string, lineCounter: LineCounter): Document.Parsed {
  // Each slip becomes an Error, and the stacks of a million would take a gigabyte.
  const stackTraceLimit: unknown = Reflect.get(Error, 'stackTraceLimit');
  Object.assign(Error, { stackTraceLimit: 0 });
  try {
    // The library's own search for duplicate keys takes quadratic time, so `inspect` does that.
    return parseDocument(text, { lineCounter, merge: true, prettyErrors: false, stringKeys: true, uniqueKeys: false });
  } finally {
    Object.assign(Error, { stackTraceLimit });
  }
}

function keyOf({ key }: Pair): string {
  return isScalar(key) ? (key.source ?? '') : '';
}

function offsetOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}
