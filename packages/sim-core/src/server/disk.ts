/** A kind of file, with the type of what it holds. Each layer declares its own: `new DiskFile<Dump>('dump.rdb')`. */
export class DiskFile<Contents> {
  /** Only carries the type. */
  declare readonly contents: Contents;

  constructor(readonly name: string) {}
}

/** What a restart finds: all that was written, only what had been fsynced, or nothing. */
export type DiskFate = 'kept' | 'power-cut' | 'lost';

/** What a node keeps through a crash. A value must not be changed once written. */
export class Disk {
  private readonly files = new Map<string, unknown>();

  read<Contents>(file: DiskFile<Contents>): Contents | undefined {
    return this.files.get(file.name) as Contents | undefined;
  }

  write<Contents>(file: DiskFile<Contents>, contents: Contents): void {
    this.files.set(file.name, contents);
  }
}
