import type { TraceEvent } from '@slotscope/sim-core';
import { formatAnswer, formatCommand, formatDuration, plural } from '@slotscope/sim-core/scenario';
import { keyName } from '@slotscope/sim-core/view';
import type { Beat } from './beat.ts';

/** What nodes, apps and steps do, where one event says it all. */
export function worldBeat(event: TraceEvent): Beat | undefined {
  switch (event.type) {
    case 'step.answered': {
      const lines = formatAnswer(event.argv, event.reply);
      const asked = `> ${formatCommand(event.argv)}`;
      const who = event.node ?? event.app ?? '';
      return lines.length === 1 ? { who, text: `${asked}  →  ${lines[0]}` } : { who, text: asked, more: lines };
    }
    case 'step.failed':
      return { who: '', text: `step ${event.step} fails: ${event.error}`, tone: 'red' };
    case 'app.crashed':
      return { who: event.app, text: 'crashes', tone: 'red' };
    case 'node.crashed':
      return { who: event.node, text: 'crashes', tone: 'red' };
    case 'aof.truncated':
      return {
        who: event.node,
        text: `lost ${plural(event.commands, 'command')} of its AOF in the power cut`,
        tone: 'red',
      };
    case 'disk.loaded':
      if (event.file === 'none') return undefined;
      return {
        who: event.node,
        text: `loads ${plural(event.keys, 'key')} from its ${event.file === 'rdb' ? 'snapshot' : 'AOF'}`,
      };
    case 'app.frozen':
    case 'node.frozen':
      return { who: 'app' in event ? event.app : event.node, text: 'freezes', tone: 'red' };
    case 'app.thawed':
    case 'node.thawed':
      return { who: 'app' in event ? event.app : event.node, text: 'thaws', tone: 'green' };
    case 'app.connect-failed':
      return { who: event.app, text: `cannot connect, and will try again: ${event.error}`, tone: 'yellow' };
    case 'clock.skewed': {
      const jump = `${formatDuration(Math.abs(event.byMs))} ${event.byMs < 0 ? 'back' : 'ahead'}`;
      return { who: event.host, text: `sees its clock jump ${jump}`, tone: 'yellow' };
    }
    case 'key.expired':
      return { who: event.node, text: `expires ${keyName(event)}`, tone: 'yellow' };
    case 'key.evicted':
      return { who: event.node, text: `evicts ${keyName(event)}`, tone: 'yellow' };
    case 'slotmap.changed':
      return { who: event.app, text: `updates its map: slot ${event.slot} is on ${event.node}` };
    default:
      return redirectBeat(event) ?? migrationBeat(event);
  }
}

/** A redirect to a console is told by its reply. */
function redirectBeat(event: TraceEvent): Beat | undefined {
  if (!('grounds' in event && 'slot' in event) || event.app === undefined) return undefined;
  const answer =
    event.type === 'redirect.moved'
      ? `MOVED: slot ${event.slot} belongs to ${event.to}`
      : event.type === 'redirect.ask'
        ? `ASK: slot ${event.slot} is moving and ${event.key} is not here, so try ${event.to}`
        : `TRYAGAIN: the keys are split while slot ${event.slot} moves`;
  return { who: event.node, text: `answers ${event.app} with ${answer}`, tone: 'yellow' };
}

function migrationBeat(event: TraceEvent): Beat | undefined {
  const stage = (who: string, text: string): Beat => ({ who, text, tone: 'cyan' });
  switch (event.type) {
    case 'migration.started':
      return stage(
        '',
        `slot ${event.slot} is to move from ${event.from} to ${event.to}, with ${plural(event.keys, 'key')}`,
      );
    case 'slot.importing':
      return stage(event.node, `marks slot ${event.slot} IMPORTING from ${event.from}`);
    case 'slot.migrating':
      return stage(event.node, `marks slot ${event.slot} MIGRATING to ${event.to}`);
    case 'key.migrated':
      return stage(event.node, `hands ${event.key} to ${event.to}`);
    case 'epoch.bumped':
      return stage(event.node, `raises its configEpoch to ${event.configEpoch}`);
    case 'migration.finished':
      return stage('', `slot ${event.slot} now belongs to ${event.to}`);
    default:
      return undefined;
  }
}
