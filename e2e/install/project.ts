import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { test as base } from '@playwright/test';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** A user's shell has none of what `npm run` and Playwright set. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$|FORCE_COLOR$|NODE_OPTIONS$)/.test(name)),
);

const must = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** Each leaves in `folder` what a user would install from, and returns what they would type. */
const ROUTES = {
  tarball: (folder: string) => join(folder, must(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder).trim()),
  // A repository of the files as they are now, committed or not.
  git(folder: string) {
    const repository = join(folder, 'repository');
    const files = must(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
    for (const file of files)
      if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
    const git = (...args: string[]) =>
      must(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args);
    git('init');
    git('add', '.');
    git('commit', '--no-gpg-sign', '--message', 'All');
    return `git+${pathToFileURL(repository)}`;
  },
};

/** A folder that was empty until Slotscope was installed in it. */
export class Project {
  readonly bin: string;
  readonly installed: string;

  constructor(readonly folder: string) {
    this.bin = join(folder, 'node_modules/.bin/slotscope');
    this.installed = join(folder, 'node_modules/slotscope');
  }

  run(program: string, ...args: string[]) {
    return spawnSync(program, args, { cwd: this.folder, env, encoding: 'utf8', timeout: 170_000 });
  }

  slotscope(...args: string[]) {
    return this.run(this.bin, ...args);
  }

  /** Saves a script, and runs it. */
  node(name: string, source: string, ...flags: string[]) {
    writeFileSync(join(this.folder, name), source);
    return this.run(process.execPath, ...flags, name);
  }

  read(path: string) {
    return readFileSync(join(this.installed, path), 'utf8');
  }

  /** Runs `work` once the command has printed `ready`, then presses Ctrl-C. Resolves to the exit code. */
  async whileServing(args: string[], ready: RegExp, work: (match: RegExpExecArray) => Promise<void>) {
    const child = spawn(this.bin, args, { cwd: this.folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(child, 'exit');
    let output = '';
    try {
      for await (const [chunk] of on(child.stdout, 'data', { close: ['end'] })) {
        output += chunk;
        if (ready.test(output)) break;
      }
      const match = ready.exec(output);
      if (!match) throw new Error(`slotscope ${args.join(' ')} ended before it was ready:\n${output}`);
      await work(match);
    } finally {
      child.kill('SIGINT');
    }
    return (await exited)[0];
  }
}

export const test = base.extend<object, { project: Project }>({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project: route }) => {
      const scratch = mkdtempSync(join(tmpdir(), 'slotscope-install-'));
      const folder = join(scratch, 'my 项目');
      mkdirSync(folder);
      try {
        must(folder, 'npm', 'install', '--prefix', '.', ROUTES[route.name](scratch));
        await use(new Project(folder));
      } finally {
        rmSync(scratch, { recursive: true });
      }
    },
    { scope: 'worker', timeout: 1_200_000 },
  ],
});
