import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { LOOPBACK } from './redis-server.ts';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

export function runProgram(program: string, args: (string | number)[]): Promise<{ code: unknown; output: string }> {
  return new Promise((resolve) =>
    execFile(program, args.map(String), { maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    ),
  );
}

export const redisCli = (...args: (string | number)[]) => runProgram(process.env.REDIS_CLI ?? 'redis-cli', args);

/** What redis-cli prints for one command. */
export async function ask(port: number, ...args: (string | number)[]): Promise<string> {
  return (await redisCli('-h', LOOPBACK, '-p', port, ...args)).output.trim();
}
