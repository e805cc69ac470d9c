import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import {
  type EventOf,
  type EventType,
  loadLuaEngine,
  parseScenario,
  type RunResult,
  resolveScenario,
  runScenario,
  ScenarioError,
  type TraceEvent,
} from '../../src/index.ts';

export const runOptions = { lua: await loadLuaEngine(), drain: () => setImmediate() };

export const read = (text: string, variant?: string) => resolveScenario(parseScenario(text), { variant });

/** Runs a scenario and records its trace. */
export async function play(text: string, options: { variant?: string; seed?: number } = {}) {
  const events: TraceEvent[] = [];
  const scenario = resolveScenario(parseScenario(text), options);
  const result = await runScenario(scenario, { ...runOptions, onEvent: (event) => events.push(event) });
  const all = <Type extends EventType>(type: Type) => events.filter((event) => event.type === type) as EventOf<Type>[];
  return { ...result, events, all };
}

/** A run's replies, with an error's text in the place of its reply. */
export const answers = ({ replies }: RunResult) => replies.map(({ reply, error }) => error ?? reply);

/** The error that reading the text ends in, if any. */
export function refusalOf(text: string, variant?: string): ScenarioError | undefined {
  try {
    read(text, variant);
  } catch (error) {
    if (error instanceof ScenarioError) return error;
    throw error;
  }
}

/** Each problem as `line:column: message`. */
export const problemsOf = (text: string, variant?: string) => refusalOf(text, variant)?.message.split('\n') ?? [];

/** A scenario with two apps and these steps. */
export function withSteps(topology: string, duration: string, ...steps: string[]) {
  const header = `topology: { kind: ${topology} }\nduration: ${duration}\napps: { app1: {}, app2: {} }\nsteps:\n`;
  return header + steps.map((step) => `  - { ${step} }\n`).join('');
}

/** A step that sends a command to a node. */
export const on = (node: string, at: string, command: string) => `at: ${at}, node: ${node}, command: '${command}'`;

/** The text of a file under `scenarios`, named without its extension. */
export const bundled = (path: string) =>
  readFileSync(new URL(`../../../../scenarios/${path}.yaml`, import.meta.url), 'utf8');
