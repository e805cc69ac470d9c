import type { Network } from '../../network/network.ts';
import type { Deployment } from '../../node/deployment.ts';
import type { NodeCommand, Scenario, Step } from '../scenario.ts';
import { App } from './app.ts';
import { commandTask, lockTask } from './app-tasks.ts';
import { NodeConsole } from './console.ts';
import { endpointOf } from './endpoint.ts';
import { Faults } from './faults.ts';
import { Resharder } from './migrate.ts';
import { joinedNode, reportFailure, startTask } from './tasks.ts';

/** What a scenario's steps act on: its nodes, its apps, its links, and a console beside each node. */
export class World {
  private readonly apps: Map<string, App>;
  private readonly consoles = new Map<string, NodeConsole>();
  private readonly faults: Faults;

  constructor(
    private readonly network: Network,
    private readonly deployment: Deployment,
    scenario: Scenario,
  ) {
    const endpoint = endpointOf(scenario.topology, deployment.nodes);
    this.apps = new Map(scenario.apps.map((setup) => [setup.name, new App(network, setup, endpoint)]));
    this.faults = new Faults(network, deployment, this.apps, scenario);
    // Opened beforehand, so that commands sent at one moment on different connections arrive in that order.
    network.setUp(() => {
      const founders = new Set(deployment.nodes.map(({ name }) => name));
      for (const step of scenario.steps) if ('node' in step && founders.has(step.node)) this.consoleFor(step);
    });
  }

  startApps(): void {
    for (const app of this.apps.values()) app.restart();
  }

  perform(step: Step): void {
    try {
      this.act(step);
    } catch (error) {
      reportFailure(this.network.kernel, step.id, error);
    }
  }

  private act(step: Step): void {
    const { network, deployment } = this;
    const { kernel } = network;
    if ('node' in step) {
      const { id, node, argv } = step;
      this.consoleFor(step).send(argv, (reply) =>
        kernel.trace.emit({ type: 'step.answered', step: id, node, argv, reply }),
      );
    } else if (step.action === 'command' || step.action === 'lock') {
      const task = step.action === 'lock' ? lockTask(step) : commandTask(step.id, step);
      for (let worker = 0; worker < step.workers; worker++) this.app(step.app).spawn(step.id, task);
    } else if (step.action === 'migrate') {
      const target = joinedNode(deployment, step.to);
      const reachable = deployment.nodes.filter((node) => node.process.alive || node === target);
      startTask(kernel, step.id, () => new Resharder(network, reachable, step).run());
    } else this.faults.inflict(step);
  }

  private app(name: string): App {
    const app = this.apps.get(name);
    if (!app) throw new Error(`the scenario has no app ${name}`);
    return app;
  }

  private consoleFor({ node, connection }: NodeCommand): NodeConsole {
    const key = `${node} ${connection}`;
    const console = this.consoles.get(key) ?? new NodeConsole(this.network, joinedNode(this.deployment, node));
    this.consoles.set(key, console);
    return console;
  }
}
