import type { KeyView, World } from '@slotscope/sim-core/view';

export interface StoredKey extends KeyView {
  node: string;
}

/** The key as a running master has it. */
export function storedKey({ nodes }: World, name: string): StoredKey | undefined {
  for (const node of nodes.values()) {
    const key = node.master === null && node.status !== 'crashed' && node.keys.get(name);
    if (key) return { ...key, node: node.name };
  }
  return undefined;
}

export function storedFields(world: World, name: string): Map<string, string> {
  const value = storedKey(world, name)?.value;
  return new Map(value?.type === 'hash' ? value.fields : []);
}

/** A name as it stands in the names of its companion keys. */
export function braced(name: string): string {
  return name.includes('{') ? name : `{${name}}`;
}

/** Cuts each client's UUID to its first four digits. */
export function shortenIds(text: string): string {
  return text.replaceAll(/([\da-f]{4})[\da-f]{4}(?:-[\da-f]{4}){3}-[\da-f]{12}/g, '$1…');
}
