import { type Host, Process } from '../network/host.ts';
import { truncateToSynced } from '../persistence/aof-file.ts';
import { Disk } from '../server/disk.ts';
import type { Server } from '../server/server.ts';
import { assemble, type Installation, type RedisNode, type Site } from './assemble.ts';

/** A machine with Redis installed. Its host, address and disk outlive each process. */
export class DeployedNode {
  /** The latest one, which may have crashed. */
  process: Process;
  private disk = new Disk();
  private running: RedisNode | undefined;

  constructor(
    readonly host: Host,
    private readonly site: Site,
    private installation: Installation,
  ) {
    this.process = new Process(host);
  }

  get name(): string {
    return this.host.name;
  }

  get address(): string {
    return `${this.site.ip}:${this.site.port}`;
  }

  /** A crashed node has none. */
  get server(): Server | undefined {
    return this.process.alive ? this.running?.server : undefined;
  }

  get isSentinel(): boolean {
    return this.installation.monitor !== undefined;
  }

  /** Returns the function that dials the other nodes. */
  boot(): () => void {
    const { trace } = this.host.kernel;
    if (!this.process.alive) this.process = new Process(this.host);
    return trace.because(trace.cause, () => {
      const running = assemble(this.site, this.process, this.disk, this.installation);
      this.running = running;
      this.site.onBoot?.(running.server);
      const started = trace.cause;
      return () => trace.because(started, running.connect);
    });
  }

  crash(): void {
    const { trace } = this.host.kernel;
    if (!this.process.alive) return;
    trace.because(trace.emit({ type: 'node.crashed', node: this.name }), () => this.process.crash());
  }

  /** Makes the last crash a power cut. */
  dropUnsynced(): void {
    truncateToSynced(this.host, this.disk);
  }

  replaceDisk(installation: Installation): void {
    this.disk = new Disk();
    this.installation = installation;
  }

  /** Frees the Lua interpreter. */
  close(): void {
    this.running?.server.scripts.flush();
  }
}
