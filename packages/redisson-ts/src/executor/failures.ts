import type { Context } from '../transport/context.ts';
import { ConnectionError, OutcomeUnknownError, ReplicaSyncError, ReplyError } from '../transport/errors.ts';

/** What a master says once it is cut off or demoted. */
const FAILOVER_CODES = new Set(['CLUSTERDOWN', 'MASTERDOWN', 'NOREPLICAS', 'READONLY']);
/** A redirect becomes an error only when nodes disagree, which takes a pause to mend. */
const PASSING_CODES = new Set(['TRYAGAIN', 'LOADING', 'BUSY', 'MOVED', 'ASK']);

export function hintsAtFailover(error: unknown): boolean {
  if (error instanceof OutcomeUnknownError) return hintsAtFailover(error.cause);
  if (error instanceof ReplyError) return FAILOVER_CODES.has(error.code);
  return error instanceof ConnectionError || error instanceof ReplicaSyncError;
}

/** A failure that passes with time, after which the request may be sent again. */
export function isTransient(error: unknown): boolean {
  if (error instanceof OutcomeUnknownError) return false;
  return hintsAtFailover(error) || (error instanceof ReplyError && PASSING_CODES.has(error.code));
}

/** Jittered, so that the clients of a failed node do not all return at once. */
export function retryDelayMs({ settings, ports }: Context, isFirst: boolean): number {
  return Math.round((settings.retryDelay / (isFirst ? 2 : 1)) * (1 + ports.random()));
}
