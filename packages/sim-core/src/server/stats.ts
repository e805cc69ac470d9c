import { isError } from '../resp/reply.ts';
import type { TypedReply } from '../resp/typed-reply.ts';
import type { BLOCKED } from './command.ts';
import type { InfoField } from './hooks.ts';

interface Counts {
  calls: number;
  rejected: number;
  failed: number;
}

/** Scripts make up their own error codes, so these need a bound. */
const MOST_ERROR_CODES = 128;

/** What INFO counts of connections and commands, since the start or CONFIG RESETSTAT. */
export class Stats {
  connections = 0;
  private readonly byCommand = new Map<string, Counts>();
  private readonly errorsByCode = new Map<string, number>();

  ran(name: string, reply: TypedReply | typeof BLOCKED): void {
    const counts = this.countsOf(name);
    counts.calls++;
    if (typeof reply !== 'object' || !isError(reply)) return;
    counts.failed++;
    this.countError(reply.error);
  }

  /** `name` is absent for an unknown command. */
  refused(name: string | undefined, error: string): void {
    if (name !== undefined) this.countsOf(name).rejected++;
    this.countError(error);
  }

  reset(): void {
    this.connections = 0;
    this.byCommand.clear();
    this.errorsByCode.clear();
  }

  get totals(): InfoField[] {
    return [
      ['total_connections_received', this.connections],
      ['total_commands_processed', [...this.byCommand.values()].reduce((total, { calls }) => total + calls, 0)],
      ['total_error_replies', [...this.errorsByCode.values()].reduce((total, count) => total + count, 0)],
    ];
  }

  /** A command takes no virtual time. */
  get commands(): InfoField[] {
    return [...this.byCommand].map(([name, { calls, rejected, failed }]) => [
      `cmdstat_${name}`,
      `calls=${calls},usec=0,usec_per_call=0.00,rejected_calls=${rejected},failed_calls=${failed}`,
    ]);
  }

  get errors(): InfoField[] {
    return [...this.errorsByCode.keys()]
      .sort()
      .map((code) => [`errorstat_${code}`, `count=${this.errorsByCode.get(code)}`]);
  }

  private countsOf(name: string): Counts {
    let counts = this.byCommand.get(name);
    if (!counts) {
      counts = { calls: 0, rejected: 0, failed: 0 };
      this.byCommand.set(name, counts);
    }
    return counts;
  }

  private countError(error: string): void {
    const word = /^\w{1,31}(?= )/.exec(error)?.[0] ?? 'ERR';
    const code = this.errorsByCode.has(word) || this.errorsByCode.size < MOST_ERROR_CODES ? word : 'ERR';
    this.errorsByCode.set(code, (this.errorsByCode.get(code) ?? 0) + 1);
  }
}
