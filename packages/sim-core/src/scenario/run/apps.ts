import type { Network } from '../../network/network.ts';
import type { AppSetup } from '../scenario.ts';
import { say } from '../text/say.ts';
import { App } from './app.ts';
import type { Endpoint, Member } from './endpoint.ts';
import type { Launcher } from './program/launcher.ts';
import { StepFailure } from './tasks.ts';

/** A scenario's apps. One has no host until it is launched, so that listing it changes nothing before then. */
export class Apps {
  private readonly launched = new Map<string, App>();

  constructor(
    private readonly network: Network,
    private readonly setups: readonly AppSetup[],
    private readonly endpoint: Endpoint,
    private readonly members: readonly Member[],
    private readonly launcher: Launcher,
  ) {}

  includes(name: string): boolean {
    return this.setups.some((setup) => setup.name === name);
  }

  launch(name: string): void {
    const setup = this.setups.find((candidate) => candidate.name === name);
    if (!setup) throw new Error(`the scenario has no app ${name}`);
    if (this.launched.has(name)) throw new StepFailure(say('launched')`${name} has already been launched`);
    const app = new App(this.network, setup, this.endpoint, this.members, this.launcher.mainOf(name));
    this.launched.set(name, app);
    app.restart();
  }

  find(name: string): App | undefined {
    return this.launched.get(name);
  }

  get(name: string): App {
    const app = this.find(name);
    if (!app) throw new StepFailure(say('notLaunched')`${name} has not been launched yet`);
    return app;
  }
}
