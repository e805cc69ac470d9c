import type { NodeView, World } from './world.ts';

/** A world that events can be applied to, leaving `world` as it is. The two share what events only ever replace. */
export function copyWorld({ nodes, ...rest }: World): World {
  return { ...copy(rest), nodes: new Map([...nodes].map(([name, node]) => [name, copyNode(node)])) };
}

/** About how many entries a copy has to make. */
export function sizeOf({ nodes, apps }: World): number {
  let entries = 0;
  for (const { keys, members, suspicions } of nodes.values()) entries += keys.size + members.size + suspicions.size;
  for (const { tasks, connections } of apps.values()) entries += tasks.size + connections.length;
  return entries;
}

function copyNode({ keys, members, slots, ...rest }: NodeView): NodeView {
  return { ...copy(rest), keys: new Map(keys), members: new Map(members), slots };
}

/** Unlike `structuredClone`, it shares strings, and takes a fraction of the time. */
function copy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, copy(item)])) as Value;
  if (value instanceof Set) return new Set(value) as Value;
  const fields = { ...value };
  for (const name in fields) fields[name] = copy(fields[name]);
  return fields;
}
