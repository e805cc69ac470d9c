import type { Topology } from '../topology/topology.ts';
import { InvalidArgumentError } from '../transport/errors.ts';

/** Java Redisson's rule. It looks only for a `{`, not for a valid hash tag. */
function tagged(name: string): string {
  return name.includes('{') ? name : `{${name}}`;
}

/** A companion key or channel, as Java Redisson names it: `prefix:{name}`. */
export function prefixName(prefix: string, name: string): string {
  return `${prefix}:${tagged(name)}`;
}

/** A companion key, as Java Redisson names it: `{name}:suffix`. */
export function suffixName(name: string, suffix: string): string {
  return `${tagged(name)}:${suffix}`;
}

/** Refuses a name that a cluster would part from a key or channel that its scripts use. `kind` is as in "Lock". */
export function checkSameSlot(topology: Topology, kind: string, name: string, ...companions: string[]): void {
  const stray = companions.find((companion) => topology.slotOf(companion) !== topology.slotOf(name));
  if (stray === undefined) return;
  throw new InvalidArgumentError(
    `${kind} "${name}" and its companion "${stray}" fall in different slots. Use braces only as a whole hash tag, as in "{tag}:name"`,
  );
}
