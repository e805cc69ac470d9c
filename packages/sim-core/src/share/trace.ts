import * as z from 'zod/mini';
import type { TraceEvent } from '../events/index.ts';
import type { RunResult } from '../scenario/run/runner.ts';
import { checkShape, checkVersion, FormatError, orDamaged } from './format-error.ts';

/** Before compression. */
export const TRACE_LIMIT_BYTES = 200_000_000;

export interface SavedTrace {
  text: string;
  result: RunResult;
  events: readonly TraceEvent[];
}

const FORMAT = 'slotscope-trace';
const VERSION = 1;
const EVENTS_PER_PIECE = 2000;
const BIGINT_TAG = '$bigint';

const count = z.int().check(z.minimum(0));
const timeMs = z.number().check(z.minimum(0));

const headingShape = z.object({
  scenario: z.string(),
  seed: count,
  hash: z.string(),
  events: count,
  result: z.object({
    simulatedMs: timeMs,
    replies: z.array(z.looseObject({ at: timeMs, command: z.string() })),
    holds: z.array(z.looseObject({ app: z.string(), lock: z.string(), from: timeMs, to: timeMs })),
    violations: z.array(z.looseObject({ check: z.string(), at: timeMs, event: count })),
    expectations: z.array(z.looseObject({ passed: z.boolean(), message: z.string() })),
    unfired: z.array(z.string()),
  }),
});

const tagBigint = (_: string, value: unknown): unknown =>
  typeof value === 'bigint' ? { [BIGINT_TAG]: `${value}` } : value;

const untagBigint = (_: string, value: unknown): unknown =>
  BIGINT_TAG in Object(value) ? BigInt(Object(value)[BIGINT_TAG]) : value;

/** Gzipped JSON Lines: a heading, then one event a line. Rejects with a `FormatError` if it would be too large. */
export async function writeTrace({ text, result: { seed, hash, ...result }, events }: SavedTrace): Promise<Blob> {
  const heading = { format: FORMAT, version: VERSION, seed, hash, events: events.length, scenario: text, result };
  const gzip = new CompressionStream('gzip');
  const file = new Response(gzip.readable).blob();
  const writer = gzip.writable.getWriter();
  let bytes = 0;
  const write = (items: readonly object[]): Promise<void> => {
    const piece = new TextEncoder().encode(items.map((item) => `${JSON.stringify(item, tagBigint)}\n`).join(''));
    bytes += piece.length;
    if (bytes > TRACE_LIMIT_BYTES) throw new FormatError('oversized');
    return writer.write(piece);
  };
  await write([heading]);
  for (let start = 0; start < events.length; start += EVENTS_PER_PIECE)
    await write(events.slice(start, start + EVENTS_PER_PIECE));
  await writer.close();
  return file;
}

async function isGzipped(file: Blob): Promise<boolean> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b;
}

const opensTrace = (text: string): boolean => text.startsWith(`{"format":"${FORMAT}"`);

/** Whether the file is one for `readTrace`. Some browsers unpack what they download, so it need not be gzipped. */
export async function isTrace(file: Blob): Promise<boolean> {
  return (await isGzipped(file)) || opensTrace(await file.slice(0, 64).text());
}

/** Rejects with a `FormatError`. */
export async function readTrace(file: Blob): Promise<SavedTrace> {
  if (file.size > TRACE_LIMIT_BYTES) throw new FormatError('oversized');
  let heading: z.output<typeof headingShape> | undefined;
  const events: TraceEvent[] = [];
  await forEachLine(file, (line) => {
    if (heading) events.push(readEvent(line, events.at(-1)));
    else heading = readHeading(line);
  });
  if (!heading || events.length < heading.events) throw new FormatError('truncated');
  const { scenario, seed, hash, result } = heading;
  return { text: scenario, result: { seed, hash, ...result } as unknown as RunResult, events };
}

function readHeading(line: string): z.output<typeof headingShape> {
  const data: { version?: unknown } = JSON.parse(line);
  checkVersion(data.version, VERSION);
  return checkShape(headingShape, data);
}

/** Seeking needs events in time order, and a chain of causes needs to end. */
function readEvent(line: string, previous: TraceEvent | undefined): TraceEvent {
  const event: TraceEvent = JSON.parse(line, line.includes(BIGINT_TAG) ? untagBigint : undefined);
  const isInOrder = event.id === (previous?.id ?? -1) + 1 && event.at >= (previous?.at ?? 0);
  if (typeof event.type !== 'string' || !isInOrder || !((event.cause ?? -1) < event.id))
    throw new FormatError('damaged');
  return event;
}

function decodePiece(decoder: InstanceType<typeof TextDecoder>, piece: Uint8Array): string {
  try {
    return decoder.decode(piece, { stream: true });
  } catch {
    throw new FormatError('not-text');
  }
}

async function forEachLine(file: Blob, read: (line: string) => void): Promise<void> {
  const stream = (await isGzipped(file)) ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream();
  const reader = stream.getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let unfinished = '';
  for (let bytes = 0; ; ) {
    const { value } = await reader.read().catch(() => Promise.reject(new FormatError('damaged')));
    if (!value) break;
    const isFirstPiece = bytes === 0;
    bytes += value.length;
    if (bytes > TRACE_LIMIT_BYTES) throw new FormatError('oversized');
    const [first, ...others] = decodePiece(decoder, value).split('\n');
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    const [opening = unfinished] = lines;
    if (isFirstPiece && !opensTrace(opening)) throw new FormatError('foreign');
    for (const line of lines) if (line.trim()) orDamaged(() => read(line));
  }
  // A last line without its line break is whole only if it closes its object.
  if (unfinished.endsWith('}')) orDamaged(() => read(unfinished));
}
