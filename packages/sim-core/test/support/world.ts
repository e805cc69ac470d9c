import { onTestFinished } from 'vitest';
import { Simulation } from './simulation.ts';

export * from './simulation.ts';

/** Make it inside a test, which closes it when it ends. */
export class World extends Simulation {
  constructor(...options: ConstructorParameters<typeof Simulation>) {
    super(...options);
    onTestFinished(() => this.close());
  }
}
