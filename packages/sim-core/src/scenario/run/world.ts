import type { Network } from '../../network/network.ts';
import type { DeployedNode } from '../../node/deployment.ts';
import type { Direction, NodeCommand, Scenario, Step } from '../scenario.ts';
import { App } from './app.ts';
import { commandTask, lockTask } from './app-tasks.ts';
import { NodeConsole } from './console.ts';
import { Resharder } from './migrate.ts';
import { startTask } from './tasks.ts';

/** What a scenario's steps act on: its apps, its links, and a console beside each node. */
export class World {
  private readonly apps: Map<string, App>;
  private readonly consoles = new Map<string, NodeConsole>();
  private readonly everCut = new Set<Direction>();

  constructor(
    private readonly network: Network,
    private readonly nodes: readonly DeployedNode[],
    { topology, apps, steps }: Scenario,
  ) {
    const urls = nodes.map(({ address }) => `redis://${address}`);
    const endpoint = topology.kind === 'cluster' ? { cluster: urls } : { url: urls[0] ?? '' };
    this.apps = new Map(apps.map((setup) => [setup.name, new App(network, setup, endpoint)]));
    // Opened beforehand, so that commands sent at one moment on different connections arrive in that order.
    network.setUp(() => {
      for (const step of steps) if ('node' in step) this.consoleFor(step);
    });
  }

  startApps(): void {
    for (const app of this.apps.values()) app.start();
  }

  perform(step: Step): void {
    const { network } = this;
    const { kernel } = network;
    const undoAfter = (forMs: number | undefined, undo: () => void): void => {
      if (forMs !== undefined) kernel.after(forMs, undo);
    };
    if ('node' in step) {
      const { id, node, argv } = step;
      this.consoleFor(step).send(argv, (reply) =>
        kernel.trace.emit({ type: 'step.answered', step: id, node, argv, reply }),
      );
      return;
    }
    switch (step.action) {
      case 'command':
      case 'lock': {
        const task = step.action === 'lock' ? lockTask(step) : commandTask(step.id, step);
        for (let worker = 0; worker < step.workers; worker++) this.app(step.app).spawn(step.id, task);
        break;
      }
      case 'migrate':
        startTask(kernel, step.id, () => new Resharder(network, this.nodes, step).run());
        break;
      case 'crash':
        undoAfter(step.forMs, this.app(step.app).crash());
        break;
      case 'restart':
        this.app(step.app).start();
        break;
      case 'cut':
        for (const link of step.links) {
          this.everCut.add(link);
          undoAfter(step.forMs, network.cut(...link));
        }
        break;
      case 'heal':
        for (const link of step.links === 'all' ? this.everCut : step.links) network.heal(...link);
        break;
    }
  }

  private app(name: string): App {
    const app = this.apps.get(name);
    if (!app) throw new Error(`the scenario has no app ${name}`);
    return app;
  }

  private consoleFor({ node: name, connection }: NodeCommand): NodeConsole {
    const node = this.nodes.find((candidate) => candidate.name === name);
    if (!node) throw new Error(`the scenario has no node ${name}`);
    const key = `${name} ${connection}`;
    const console = this.consoles.get(key) ?? new NodeConsole(this.network, node);
    this.consoles.set(key, console);
    return console;
  }
}
