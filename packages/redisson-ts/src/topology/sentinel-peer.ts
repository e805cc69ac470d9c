import { ignore } from '../transport/errors.ts';
import { decodeReply, type Reply } from '../transport/replies.ts';
import type { Nodes } from './topology.ts';

/** Whom one Sentinel takes for the master, and the epoch of the failover that made it so. */
export interface Belief {
  master: string;
  epoch: number;
}

type Fields = Partial<Record<string, string>>;

function fieldsOf(reply: Reply): Fields {
  const words = reply as string[];
  return Object.fromEntries(words.flatMap((word, index) => (index % 2 === 0 ? [[word, words[index + 1]]] : [])));
}

function addressOf({ ip, port }: Fields): string {
  return `${ip}:${port}`;
}

/** The client's conversation with one Sentinel about one master. */
export class SentinelPeer {
  readonly #nodes: Nodes;
  readonly #address: string;
  readonly #masterName: string;
  #isListening = false;
  #colleagueCount = 0;
  #colleagues: readonly string[] = [];

  constructor(nodes: Nodes, address: string, masterName: string) {
    this.#nodes = nodes;
    this.#address = address;
    this.#masterName = masterName;
  }

  /** The other Sentinels that it knew of at the last `belief`. */
  get colleagues(): readonly string[] {
    return this.#colleagues;
  }

  async belief(): Promise<Belief> {
    const fields = fieldsOf(await this.#ask('MASTER'));
    const epoch = Number(fields['config-epoch']);
    const colleagueCount = Number(fields['num-other-sentinels']);
    if (colleagueCount !== this.#colleagueCount) {
      this.#colleagues = (await this.#list('SENTINELS')).map(addressOf);
      this.#colleagueCount = colleagueCount;
    }
    if (!fields.flags?.includes('failover_in_progress')) return { master: addressOf(fields), epoch };
    // Until a failover ends, its leader lists the old master under the new epoch.
    const [ip, port] = (await this.#ask('GET-MASTER-ADDR-BY-NAME')) as string[];
    return { master: addressOf({ ip, port }), epoch };
  }

  /** Those that are up and linked to `master`. */
  async replicasOf(master: string): Promise<string[]> {
    const isFit = (fields: Fields): boolean =>
      !/s_down|disconnected/.test(fields.flags ?? '') &&
      fields['master-link-status'] === 'ok' &&
      addressOf({ ip: fields['master-host'], port: fields['master-port'] }) === master;
    return (await this.#list('REPLICAS')).filter(isFit).map(addressOf);
  }

  /** Subscribes to `+switch-master`, unless the last subscription is still alive. */
  listen(onSwitch: () => void): void {
    if (this.#isListening) return;
    this.#isListening = true;
    const untilClosed = async (): Promise<void> => {
      const link = await this.#nodes.subscribeToSentinel(this.#address, '+switch-master');
      link.onMessage = onSwitch;
      if (link.isOpen) await new Promise((resolve) => link.onClose(resolve));
    };
    void untilClosed()
      .catch(ignore)
      .then(() => {
        this.#isListening = false;
      });
  }

  async #ask(subcommand: string): Promise<Reply> {
    return decodeReply(await this.#nodes.askSentinel(this.#address, ['SENTINEL', subcommand, this.#masterName]));
  }

  async #list(subcommand: string): Promise<Fields[]> {
    return ((await this.#ask(subcommand)) as Reply[]).map(fieldsOf);
  }
}
