import { systemReason } from './load.ts';

export function listenFailure(error: unknown): string {
  const failure = error as NodeJS.ErrnoException;
  return failure.code === 'EADDRINUSE' ? 'the port is in use' : systemReason(failure);
}

/** The handlers stay, since npm passes on a Ctrl-C that the terminal has sent already. */
export function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}
