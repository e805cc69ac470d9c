// Starts and stops the servers that the benchmark and the tests of `slotscope serve` use.
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';

const START_ATTEMPTS = 10;

const running = new Set();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** Below the ports that Linux and macOS give to outgoing connections, which could take that of a crashed node. */
const somePort = () => 20_000 + randomInt(1000) * 10;

/** Resolves once the server has printed `readyText`. `argsFor` is given a port, and another if that one is taken. */
export async function startServer(program, argsFor, readyText) {
  for (let attempt = 1; ; attempt++) {
    const port = somePort();
    const child = spawn(program, argsFor(`${port}`));
    running.add(child);
    const closed = once(child, 'close').finally(() => running.delete(child));
    const server = {
      port,
      output: '',
      /** Resolves to the exit code. */
      async stop(signal = 'SIGTERM') {
        child.kill(signal);
        return (await closed)[0];
      },
    };
    const ready = new Promise((resolve) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text) => {
          server.output += text;
          if (readyText.test(text)) resolve(true);
        });
      }
    });
    if (await Promise.race([ready, closed.then(() => false)])) return server;
    if (attempt === START_ATTEMPTS || !server.output.includes('in use'))
      throw new Error(`${program} did not start:\n${server.output}`);
  }
}

/** `main` is the path of the built command. */
export function startSlotscope(main, args) {
  return startServer(process.execPath, (port) => [main, 'serve', ...args, '--port', port], /^ready/m);
}
