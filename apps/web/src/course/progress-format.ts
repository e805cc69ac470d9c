import type { Versions } from '@slotscope/sim-core/share';

export interface Answer {
  option: string;
  right: boolean;
  atMs: number;
}

/** A run is named by its address: `lesson/3`, `lesson/3/no-cache`. Times are milliseconds since 1970. */
export interface Progress {
  /** By run: when its last step was last reached. */
  finished: Readonly<Record<string, { atMs: number }>>;
  /** By `RUN#STEP`: the latest answer. */
  predictions: Readonly<Record<string, Answer>>;
  /** By number: the shortest solution. */
  challenges: Readonly<Record<number, { moves: number }>>;
}

export const NO_PROGRESS: Progress = { finished: {}, predictions: {}, challenges: {} };
export const LARGEST_FILE_BYTES = 1_000_000;

const FORMAT = 'slotscope-progress';
const VERSION = 1;

/** Names a message under `file`, and what to put in it. */
export interface Refusal {
  cause: 'oversized' | 'unreadable' | 'not-text' | 'empty' | 'not-json' | 'foreign' | 'newer' | 'damaged';
  detail?: string;
  versions?: Versions;
}

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;

const IS_ENTRY: Record<keyof Progress, (entry: Fields, key: string) => boolean> = {
  finished: ({ atMs }) => isCount(atMs),
  predictions: ({ option, right, atMs }) => typeof option === 'string' && typeof right === 'boolean' && isCount(atMs),
  challenges: ({ moves }, number) => /^\d+$/.test(number) && isCount(moves),
};

export function encodeProgress({ finished, predictions, challenges }: Progress): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, finished, predictions, challenges }, null, 2)}\n`;
}

/** Lessons that this release does not have are kept, for one that does. */
export function decodeProgress(text: string): Progress | Refusal {
  if (text.trim() === '') return { cause: 'empty' };
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return { cause: 'not-json' };
  }
  if (!isFields(file) || file.format !== FORMAT) return { cause: 'foreign' };
  if (typeof file.version === 'number' && file.version > VERSION)
    return { cause: 'newer', versions: { written: file.version, readable: VERSION } };
  if (file.version !== VERSION) return { cause: 'damaged', detail: 'version' };
  for (const [section, isEntry] of Object.entries(IS_ENTRY)) {
    const entries = file[section];
    if (!isFields(entries)) return { cause: 'damaged', detail: section };
    const [badKey] = Object.entries(entries).find(([key, entry]) => !isFields(entry) || !isEntry(entry, key)) ?? [];
    if (badKey !== undefined) return { cause: 'damaged', detail: `${section}: ${badKey.slice(0, 60)}` };
  }
  const { finished, predictions, challenges } = file as unknown as Progress;
  return { finished, predictions, challenges };
}

export async function readProgressFile(file: Blob): Promise<Progress | Refusal> {
  if (file.size > LARGEST_FILE_BYTES) return { cause: 'oversized', detail: `${LARGEST_FILE_BYTES / 1e6}` };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { cause: 'unreadable' };
  try {
    return decodeProgress(new TextDecoder('utf-8', { fatal: true }).decode(buffer));
  } catch {
    return { cause: 'not-text' };
  }
}

/** All of both. Where both have an entry, the later stands, or the shorter solution. */
export function mergeProgress(ours: Progress, theirs: Partial<Progress>): Progress {
  return {
    finished: union(ours.finished, theirs.finished, ({ atMs }) => atMs),
    predictions: union(ours.predictions, theirs.predictions, ({ atMs }) => atMs),
    challenges: union(ours.challenges, theirs.challenges, ({ moves }) => -moves),
  };
}

function union<Entry>(
  ours: Readonly<Record<string, Entry>>,
  theirs: Readonly<Record<string, Entry>> | undefined,
  rank: (entry: Entry) => number,
): Record<string, Entry> {
  const entries = [...Object.entries(ours), ...Object.entries(theirs ?? {})];
  return Object.fromEntries(entries.sort(([, a], [, b]) => rank(a) - rank(b)));
}
