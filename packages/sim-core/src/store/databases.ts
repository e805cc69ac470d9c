import { Keyspace, type KeyspaceOwner } from './keyspace.ts';

/** A node's numbered databases. Each is made when it is first used. */
export class Databases {
  /** Those in use, by rising index. */
  readonly used: Keyspace[] = [];
  private readonly byIndex = new Map<number, Keyspace>();

  /** A cluster node has database 0 alone, whatever `databases` says. */
  constructor(
    private readonly owner: KeyspaceOwner,
    readonly isClustered = false,
  ) {}

  get count(): number {
    return this.isClustered ? 1 : this.owner.settings.databases;
  }

  get keyCount(): number {
    return this.used.reduce((total, { size }) => total + size, 0);
  }

  get memoryBytes(): number {
    return this.used.reduce((total, { memoryBytes }) => total + memoryBytes, 0);
  }

  /** Always the same object for an index, whatever is flushed or swapped. */
  at(index: number): Keyspace {
    const known = this.byIndex.get(index);
    if (known) return known;
    const keyspace = new Keyspace(this.owner, index);
    this.byIndex.set(index, keyspace);
    this.used.splice(this.used.findLastIndex((other) => other.index < index) + 1, 0, keyspace);
    return keyspace;
  }

  /** Empties one database, or all. */
  flush(only?: Keyspace): void {
    this.owner.onFlushing(only?.index);
    for (const keyspace of only ? [only] : this.used) keyspace.clear();
  }

  swap(first: Keyspace, second: Keyspace): void {
    if (first === second) return;
    [first.contents, second.contents] = [second.contents, first.contents];
    this.owner.onSwapped(first, second);
  }
}
