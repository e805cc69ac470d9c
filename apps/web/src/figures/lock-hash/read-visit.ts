import type { EventOf, Reply, ScriptCall } from '@slotscope/sim-core/view';

export const VISIT_EVENTS = ['script.ran', 'step.answered'] as const;

/** The latest script, or bare command, that named a key. */
export interface Visit {
  app?: string;
  calls: readonly Pick<ScriptCall, 'argv' | 'reply'>[];
  /** Absent for a bare command. */
  result?: { reply: Reply };
}

export function readVisit(events: readonly EventOf<(typeof VISIT_EVENTS)[number]>[], key: string): Visit | undefined {
  const event = events.findLast((one) => (one.type === 'script.ran' ? one.keys[0] : one.argv[1]) === key);
  if (!event) return undefined;
  const { app, reply } = event;
  return event.type === 'script.ran' ? { app, calls: event.calls, result: { reply } } : { app, calls: [event] };
}
