import type { EventId, EventOf } from '../events/index.ts';
import { countVotes, stampAttempt } from './election.ts';
import type { DataNode } from './instance.ts';
import { instruct } from './instruct.ts';
import { LONG_AGO_MS } from './periods.ts';
import { rankReplicas } from './replica-choice.ts';
import { Repointing } from './repointing.ts';
import type { Sentinel } from './sentinel.ts';

const ELECTION_TIMEOUT_MS = 10_000;

/** Named as SENTINEL MASTER shows them. */
type State =
  | { name: 'wait_start' | 'select_slave' }
  | { name: 'send_slaveof_noone' | 'wait_promotion'; chosen: DataNode }
  | { name: 'reconf_slaves' | 'update_config'; chosen: DataNode; repointing: Repointing };

/** One try at replacing the master. It moves on by at most one state a tick. */
export class Failover {
  state: State = { name: 'wait_start' };
  /** The cause of the next step. */
  latestStep: EventId;
  private readonly epoch: number;
  private stateSinceMs: number;

  /** SENTINEL FAILOVER makes a `forced` one, which needs no votes. */
  constructor(
    private readonly sentinel: Sentinel,
    readonly mandate: 'elected' | 'forced',
  ) {
    const { trace, name: node } = sentinel.server;
    this.epoch = sentinel.currentEpoch + 1;
    this.stateSinceMs = sentinel.nowMs;
    this.latestStep = trace.enter({ type: 'sentinel.candidate', node, epoch: this.epoch });
    sentinel.raiseEpoch(this.epoch);
    sentinel.announce('+try-failover', sentinel.master);
    stampAttempt(sentinel);
  }

  get chosen(): DataNode | undefined {
    return 'chosen' in this.state ? this.state.chosen : undefined;
  }

  /** Set once the chosen replica has been seen as a master. */
  get repointing(): Repointing | undefined {
    return 'repointing' in this.state ? this.state.repointing : undefined;
  }

  advance(): void {
    const { state } = this;
    this.sentinel.server.trace.cause = this.latestStep;
    if (state.name === 'wait_start') this.awaitVotes();
    else if (state.name === 'select_slave') this.select();
    else if (state.name === 'send_slaveof_noone' && state.chosen.link.isUp) this.promote(state.chosen);
    else if (state.name === 'reconf_slaves') this.repoint(state.repointing);
    else if (state.name !== 'update_config' && this.isOverdue) this.abort('slave-timeout');
  }

  /** The chosen replica has just reported that it is a master. */
  confirmPromotion(): void {
    const { sentinel, state, epoch } = this;
    if (state.name !== 'wait_promotion') return;
    const { trace, name: node } = sentinel.server;
    const { chosen } = state;
    sentinel.configEpoch = epoch;
    this.latestStep = trace.enter({ type: 'sentinel.confirmed', node, master: chosen.name, epoch });
    sentinel.announce('+promoted-slave', chosen);
    this.enter({ name: 'reconf_slaves', chosen, repointing: new Repointing(sentinel, chosen) }, sentinel.master);
    sentinel.save();
    // The news goes out on the next tick.
    for (const instance of sentinel.instances) instance.helloSentAtMs = LONG_AGO_MS;
  }

  switchIfOver(): void {
    const { sentinel, state } = this;
    if (state.name !== 'update_config') return;
    sentinel.server.trace.because(this.latestStep, () => sentinel.switchMaster(state.chosen, 'failover'));
  }

  private get isOverdue(): boolean {
    return this.sentinel.nowMs - this.stateSinceMs > this.sentinel.settings['failover-timeout'];
  }

  private awaitVotes(): void {
    const { sentinel, epoch } = this;
    const { server, settings } = sentinel;
    const voters = countVotes(sentinel, epoch);
    const needed = Math.max(settings.quorum, sentinel.majority);
    if (this.mandate === 'forced' || voters.length >= needed) {
      const tally = this.mandate === 'forced' ? { voters: [], needed: 0 } : { voters, needed };
      this.latestStep = server.trace.enter({ type: 'sentinel.elected', node: server.name, epoch, ...tally });
      sentinel.announce('+elected-leader', sentinel.master);
      this.enter({ name: 'select_slave' }, sentinel.master);
    } else if (sentinel.nowMs - sentinel.attemptAtMs > Math.min(ELECTION_TIMEOUT_MS, settings['failover-timeout'])) {
      this.abort('not-elected');
    }
  }

  private select(): void {
    const { sentinel } = this;
    const { trace, name: node } = sentinel.server;
    const ranked = rankReplicas(sentinel);
    const [chosen] = ranked;
    if (!chosen) {
      this.abort('no-good-slave');
      return;
    }
    const ranking = ranked.map(({ name, report: { priority, offset } }) => ({ name, priority, offset }));
    this.latestStep = trace.enter({ type: 'sentinel.selected', node, replica: chosen.name, ranking });
    sentinel.announce('+selected-slave', chosen);
    this.enter({ name: 'send_slaveof_noone', chosen }, chosen);
  }

  private promote(chosen: DataNode): void {
    instruct(this.sentinel, chosen, null, 'failover');
    this.enter({ name: 'wait_promotion', chosen }, chosen);
  }

  private repoint(repointing: Repointing): void {
    const { sentinel, isOverdue } = this;
    const chosen = repointing.newMaster;
    repointing.sendNext();
    if (chosen.sdown || !(repointing.isComplete || isOverdue)) return;
    if (isOverdue) sentinel.announce('+failover-end-for-timeout', sentinel.master);
    sentinel.announce('+failover-end', sentinel.master);
    this.state = { name: 'update_config', chosen, repointing };
    if (isOverdue) repointing.sendRest();
  }

  private enter(state: State, subject: DataNode): void {
    this.state = state;
    this.stateSinceMs = this.sentinel.nowMs;
    this.sentinel.announce(`+failover-state-${state.name.replaceAll('_', '-')}`, subject);
  }

  private abort(reason: EventOf<'sentinel.aborted'>['reason']): void {
    const { sentinel } = this;
    sentinel.failover = undefined;
    sentinel.server.trace.enter({ type: 'sentinel.aborted', node: sentinel.server.name, reason });
    sentinel.announce(`-failover-abort-${reason}`, sentinel.master);
  }
}
