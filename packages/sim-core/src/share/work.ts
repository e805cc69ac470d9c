import * as z from 'zod/mini';
import { checkShape, checkVersion, orDamaged } from './format-error.ts';
import { momentShape } from './moment.ts';

const VERSION = 1;

const workShape = z.extend(momentShape, {
  tool: z.string(),
  /** Texts for undo and for redo; the nearest is last. */
  earlier: z.readonly(z.array(z.string())),
  undone: z.readonly(z.array(z.string())),
  branches: z.readonly(z.array(z.object({ id: z.int(), text: z.string() }))),
  /** What is in the editor and not yet applied, and the scenario that it began as. */
  draft: z.nullable(z.object({ text: z.string(), base: z.string() })),
});

/** All that the sandbox keeps over a reload. */
export type Work = z.output<typeof workShape>;

export function encodeWork(work: Work): string {
  return JSON.stringify({ version: VERSION, ...work });
}

/** Throws a `FormatError`. */
export function decodeWork(record: string): Work {
  return orDamaged(() => {
    const data: { version?: unknown } = JSON.parse(record);
    checkVersion(data.version, VERSION);
    return checkShape(workShape, data);
  });
}
