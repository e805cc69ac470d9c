import type { EventType, SimEvent, TraceEvent } from '../events/index.ts';
import { Kernel } from '../kernel/kernel.ts';
import { WALL_CLOCK_ORIGIN_MS } from '../network/host.ts';
import { Network } from '../network/network.ts';
import { startDeployment } from '../node/deployment.ts';
import { FIRST_PORT } from '../node/topology.ts';
import { fromText, toText } from '../resp/bytes.ts';
import { type Argv, OK, type Reply } from '../resp/reply.ts';
import { Schedule } from '../scenario/run/schedule.ts';
import { World } from '../scenario/run/world.ts';
import type { AppSetup, Scenario, Step } from '../scenario/scenario.ts';
import { roundMs } from '../scenario/text/duration.ts';
import type { LuaEngine } from '../server/lua/engine.ts';
import type { Server } from '../server/server.ts';
import { StepReader } from './step-reader.ts';
import { type Wire, WireConnection } from './wire-connection.ts';

/** One run of a node's process, from its start to its crash. */
export interface LiveNode {
  readonly name: string;
  readonly ip: string;
  readonly port: number;
  accept(wire: Wire): WireConnection;
  onCrash(handler: () => void): void;
}

interface LiveOptions {
  lua: LuaEngine;
  firstPort: number;
  /** What the real clock reads at time zero. */
  wallMs: number;
  onStart(node: LiveNode): void;
  onEvent(event: TraceEvent): void;
  /** Gets each step that SLOTSCOPE adds. */
  onStep(step: Step): void;
}

/** Made only once a step waits for one of them. */
const DETAILS: readonly EventType[] = [
  'message.sent',
  'message.delivered',
  'command.received',
  'command.replied',
  'key.written',
  'key.deleted',
  'script.ran',
];

/** A scenario that has no end and takes clients from outside. Its owner moves the kernel's time along. */
export class LiveWorld {
  readonly kernel: Kernel<SimEvent>;
  private readonly world: World;
  private readonly stepReader: StepReader;

  constructor(
    scenario: Scenario,
    private readonly options: LiveOptions,
  ) {
    const { lua, firstPort } = options;
    this.kernel = new Kernel(scenario.seed);
    this.kernel.trace.isHashed = false;
    this.kernel.trace.isDetailed = false;
    this.kernel.trace.read(options.onEvent);
    this.setWallClock(options.wallMs);
    this.stepReader = new StepReader(scenario);
    const network = new Network(this.kernel, scenario.network);
    const deployment = startDeployment(network, {
      topology: scenario.topology,
      lua,
      firstPort,
      configFor: (name) => ({ ...scenario.config, ...scenario.nodes[name]?.config }),
      onBoot: (server) => this.open(server),
    });
    const apps = scenario.apps.map((app) => withPortsFrom(firstPort, app));
    this.world = new World(network, deployment, { ...scenario, apps });
    this.schedule(scenario.steps);
    this.world.startApps();
  }

  /** Says what the real clock reads, or would have read, at time zero. */
  setWallClock(originMs: number): void {
    this.kernel.wallShiftMs = originMs - WALL_CLOCK_ORIGIN_MS;
  }

  private open(server: Server): void {
    server.commands.add([
      {
        name: 'slotscope',
        arity: -2,
        syntax: 'step',
        flags: ['noscript', 'stale'],
        run: (_, argv) => this.inject(argv),
      },
    ]);
    const { ip, port } = server.options;
    this.options.onStart({
      name: server.name,
      ip,
      port,
      accept: (wire) => new WireConnection(server, wire),
      onCrash: (handler) => server.process.onCrash(handler),
    });
  }

  private inject(argv: Argv): Reply {
    const text = toText(argv.slice(1).join(' '));
    if (text === undefined) return { error: 'ERR The step is not UTF-8 text.' };
    const step = this.stepReader.read(text.trim());
    if ('problem' in step) return { error: fromText(`ERR ${step.problem}`) };
    this.options.onStep(step);
    this.schedule([countedFrom(this.kernel.nowMs, step)]);
    return OK;
  }

  private schedule(steps: readonly Step[]): void {
    this.kernel.trace.isDetailed ||= steps.some(
      ({ start }) => 'after' in start && DETAILS.includes(start.after.matcher.event),
    );
    new Schedule(this.kernel, steps, (step) => this.world.perform(step));
  }
}

function countedFrom(nowMs: number, step: Step): Step {
  const { start, repeat } = step;
  return {
    ...step,
    start: 'atMs' in start ? { atMs: nowMs + start.atMs } : start,
    repeat: repeat && { ...repeat, untilMs: roundMs(nowMs + repeat.untilMs) },
  };
}

/** A scenario has its weights by the addresses that its nodes have in a run. */
function withPortsFrom(firstPort: number, app: AppSetup): AppSetup {
  const { loadBalancer } = app.client;
  if (typeof loadBalancer !== 'object') return app;
  const weights = Object.entries(loadBalancer.weights).map(([address, weight]) => [
    address.replace(/\d+$/, (port) => `${Number(port) - FIRST_PORT + firstPort}`),
    weight,
  ]);
  return { ...app, client: { ...app.client, loadBalancer: { weights: Object.fromEntries(weights) } } };
}
