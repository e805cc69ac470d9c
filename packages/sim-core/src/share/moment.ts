import * as z from 'zod/mini';

const position = z.int().check(z.minimum(0));

const selection = z.union([
  z.object({ host: z.string() }),
  z.object({ message: position }),
  z.object({ event: position }),
  z.object({ violation: position }),
]);

export const momentShape = z.object({
  /** The scenario as written, which includes its seed. */
  text: z.string(),
  /** Of the run that the writer saw. Events have the same ids only in a run with the same hash. */
  hash: z.string(),
  atMs: z.number().check(z.minimum(0)),
  /** A kind that a later release adds reads as none. */
  selection: z.catch(z.nullable(selection), null),
  view: z.string(),
});

/** A scenario, and the place in its run that someone was looking at. */
export type Moment = z.output<typeof momentShape>;
