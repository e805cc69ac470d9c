import type { Network } from '../../network/network.ts';
import type { Deployment } from '../../node/deployment.ts';
import type { NodeCommand, Scenario, Step, TrafficAction } from '../scenario.ts';
import type { AppTask } from './app.ts';
import { commandTask } from './app-command.ts';
import { Apps } from './apps.ts';
import { NodeConsole } from './console.ts';
import { endpointOf, membersOf } from './endpoint.ts';
import { Faults } from './faults.ts';
import { Resharder } from './migrate.ts';
import { Launcher } from './program/launcher.ts';
import type { Programs } from './program/program.ts';
import { Stores } from './stores.ts';
import { latchTask, limiterTask } from './synchronizer-tasks.ts';
import { joinedNode, reportFailure, startTask } from './tasks.ts';
import { trafficSource } from './traffic.ts';
import { workerTask } from './worker.ts';

/** What a scenario's steps act on: its nodes, its apps, its links, and a console beside each node. */
export class World {
  private readonly apps: Apps;
  private readonly traffic = new Map<Step, () => AppTask>();
  private readonly consoles = new Map<string, NodeConsole>();
  private readonly faults: Faults;
  private readonly stores: Stores;
  private tasksStarted = 0;

  constructor(
    private readonly network: Network,
    private readonly deployment: Deployment,
    private readonly scenario: Scenario,
    programs?: Programs,
  ) {
    const { apps, topology } = scenario;
    const { nodes } = deployment;
    const launcher = new Launcher(network.kernel, programs);
    this.apps = new Apps(network, apps, endpointOf(topology, nodes), membersOf(topology, nodes), launcher);
    this.stores = new Stores(network.kernel.trace, scenario.stores);
    this.faults = new Faults(network, deployment, this.apps, scenario);
  }

  startApps(): void {
    const { apps, steps } = this.scenario;
    const late = new Set(steps.flatMap((step) => (step.action === 'launch' ? step.host : [])));
    for (const { name } of apps) if (!late.has(name)) this.apps.launch(name);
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
      const { id, node, connection, argv } = step;
      this.consoleFor(step).send(argv, (reply) =>
        kernel.trace.emit({ type: 'step.answered', step: id, node, ...(connection && { connection }), argv, reply }),
      );
    } else if ('workers' in step) {
      for (let worker = 1; worker <= step.workers; worker++)
        this.apps.get(step.app).spawn(step.id, this.taskFor(step, worker));
    } else if (step.action === 'traffic') this.sendTraffic(step);
    else if (step.action === 'migrate') {
      const target = joinedNode(deployment, step.to);
      const reachable = deployment.nodes.filter((node) => node.process.alive || node === target);
      startTask(kernel, step.id, () => new Resharder(network, reachable, step).run());
    } else this.faults.inflict(step);
  }

  private taskFor(step: Extract<Step, { workers: number }>, worker: number): AppTask {
    if (step.action === 'command') return commandTask(step.id, step);
    const task = ++this.tasksStarted;
    const { network, deployment, stores } = this;
    if (step.action === 'lock' || step.action === 'do')
      return workerTask(step, { network, nodes: deployment.nodes, stores, task, worker });
    return step.action === 'latch' ? latchTask(step, task) : limiterTask(step, task);
  }

  /** An app that is not running sends nothing, which is no failure of the step. */
  private sendTraffic(step: Step & TrafficAction): void {
    const app = this.apps.find(step.app);
    if (!app?.isRunning) return;
    const next = this.traffic.get(step) ?? trafficSource(step, this.network.kernel.random(`traffic ${step.id}`));
    this.traffic.set(step, next);
    app.spawn(step.id, next());
  }

  /** Opened when first used, and at once, so that commands sent at one moment on different connections keep their order. */
  private consoleFor({ node, connection }: NodeCommand): NodeConsole {
    const key = `${node} ${connection}`;
    const beside = joinedNode(this.deployment, node);
    const console = this.consoles.get(key) ?? this.network.atOnce(() => new NodeConsole(this.network, beside));
    this.consoles.set(key, console);
    return console;
  }
}
