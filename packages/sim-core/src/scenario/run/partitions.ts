import type { Network } from '../../network/network.ts';

interface Partition {
  groups: string[][];
  undos: (() => void)[];
}

/** The partitions in force. They take in each host that arrives later, so that it cannot bridge them. */
export class Partitions {
  private readonly standing = new Set<Partition>();

  constructor(private readonly network: Network) {}

  /** Returns a function that undoes this partition. */
  begin(groups: string[][]): () => void {
    const partition = { groups, undos: [this.network.partition(groups)] };
    this.standing.add(partition);
    return () => {
      this.standing.delete(partition);
      for (const undo of partition.undos) undo();
    };
  }

  admit(newcomer: string): void {
    const { network } = this;
    for (const { groups, undos } of this.standing) {
      const sideOf = (host: string): number => groups.findIndex((group) => group.includes(host));
      for (const host of network.hostNames.filter((other) => sideOf(other) !== sideOf(newcomer)))
        undos.push(network.cut(newcomer, host), network.cut(host, newcomer));
    }
  }

  healAll(): void {
    this.standing.clear();
    this.network.healAll();
  }
}
