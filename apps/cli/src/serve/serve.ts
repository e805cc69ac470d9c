import { loadLuaEngine, parseScenario, resolveScenario, type Scenario } from '@slotscope/sim-core';
import { BUS_PORT_OFFSET, type LiveNode, LiveWorld, placements } from '@slotscope/sim-core/live';
import { HIGHEST_PORT, type ServeRequest } from '../arguments.ts';
import { complain } from '../complaints.ts';
import { untilStopped } from '../listening.ts';
import { loadScenario } from '../load.ts';
import { Refusal } from '../refusal.ts';
import { describeTopology } from '../story/summary.ts';
import { type Line, print } from '../terminal.ts';
import { Listener } from './listener.ts';
import { Pacer } from './pacer.ts';
import { RunningStory } from './running-story.ts';

/** Where Redis would start to answer BUSY. All the nodes wait for a script, so it is stopped there. */
export const SCRIPT_TIME_LIMIT = { limitMs: 5000, nowMs: (): number => performance.now() };

/** `slotscope serve`. It returns once it is told to stop, with nothing left open. */
export async function serve(request: ServeRequest): Promise<void> {
  const { port: firstPort } = request;
  const scenario = await scenarioOf(request);
  checkPorts(scenario, firstPort);
  const lua = await loadLuaEngine();
  const story = new RunningStory(scenario);
  const listeners = new Set<Listener>();
  const listen = (node: LiveNode): Promise<string | undefined> => {
    const listener = new Listener(node, () => pacer.catchUp());
    listeners.add(listener);
    node.onCrash(() => {
      listener.close();
      listeners.delete(listener);
    });
    return listener.open();
  };

  const openings: Promise<string | undefined>[] = [];
  let isReady = false;
  const wallMs = Date.now();
  const world = new LiveWorld(scenario, {
    lua: { createInterpreter: () => lua.createInterpreter(SCRIPT_TIME_LIMIT) },
    firstPort,
    wallMs,
    onEvent: (event) => story.read(event),
    onStep: (step) => story.addStep(step),
    onStart: (node) => {
      if (!isReady) openings.push(listen(node));
      else void listen(node).then((problem) => problem && complain(`${problem} No real client can reach it.`));
    },
  });
  const pacer = new Pacer(world, wallMs);
  try {
    const problem = (await Promise.all(openings)).find(Boolean);
    if (problem) throw Refusal.of(`${problem} Choose another first port with --port.`);
    isReady = true;
    const stopped = untilStopped();
    print(process.stdout, greeting(scenario, firstPort));
    pacer.catchUp();
    await stopped;
  } finally {
    pacer.stop();
    for (const listener of listeners) listener.close();
    story.tell();
  }
}

async function scenarioOf({ path, variant, seed, topology }: ServeRequest): Promise<Scenario> {
  if (path !== undefined) return (await loadScenario({ path, variant, seed })).scenario;
  return resolveScenario(parseScenario(`topology: { kind: ${topology} }`), { seed });
}

function checkPorts({ topology, steps }: Scenario, firstPort: number): void {
  const count = placements(topology).length + steps.filter(({ action }) => action === 'join').length;
  const isCluster = topology.kind === 'cluster';
  const highest = HIGHEST_PORT - (isCluster ? BUS_PORT_OFFSET : 0) - (count - 1);
  if (firstPort <= highest) return;
  const bus = isCluster ? `, and a cluster node names its bus as its port plus ${BUS_PORT_OFFSET}` : '';
  throw Refusal.of(`--port can be at most ${highest} here: each node takes the next port${bus}.`);
}

function greeting(scenario: Scenario, firstPort: number): Line[] {
  const nodes = placements(scenario.topology);
  const width = Math.max(...nodes.map(({ name }) => name.length));
  const rows = nodes.map(({ name, master, sentinel }, index): Line => {
    const role = sentinel ? 'Sentinel, watching mymaster' : master ? `replica of ${master}` : 'master';
    return ['  ', ['bold', name.padEnd(width)], `  127.0.0.1:${firstPort + index}  `, ['dim', role]];
  });
  const example = `redis-cli -p ${firstPort} SLOTSCOPE "crash: ${nodes[0]?.name}, for: 60s"`;
  return [
    [['bold', `Serving ${describeTopology(scenario)}`]],
    ...rows,
    [['dim', `To inject a fault: ${example}`]],
    [['green', 'ready'], ' for clients. Ctrl-C stops it.'],
  ];
}
