import type { TraceEvent } from '../events/index.ts';
import type { NodeView, World } from './world.ts';

/** `node` is the one that the event names, which for an opinion is the suspect. */
export function applyFailureEvent(world: World, node: NodeView, event: TraceEvent): void {
  applyFault(node, event);
  applyElection(world, node, event);
  const believer = 'by' in event && world.nodes.get(event.by);
  if (believer) applyOpinion(believer, node.name, event);
}

function applyFault(node: NodeView, event: TraceEvent): void {
  switch (event.type) {
    case 'node.crashed':
      node.status = 'crashed';
      node.keys.clear();
      node.suspicions.clear();
      node.election = undefined;
      break;
    case 'node.frozen':
      node.status = 'frozen';
      break;
    case 'node.thawed':
      node.status = 'up';
      break;
    case 'cluster.state':
      node.clusterDown = !event.ok;
      break;
  }
}

function applyOpinion({ suspicions }: NodeView, suspect: string, event: TraceEvent): void {
  switch (event.type) {
    case 'node.pfail':
      suspicions.set(suspect, 'PFAIL');
      break;
    case 'node.fail':
      suspicions.set(suspect, 'FAIL');
      break;
    case 'sentinel.sdown':
    case 'sentinel.odown-lapsed':
      suspicions.set(suspect, 'SDOWN');
      break;
    case 'sentinel.odown':
      suspicions.set(suspect, 'ODOWN');
      break;
    case 'node.cleared':
    case 'sentinel.cleared':
      suspicions.delete(suspect);
      break;
  }
}

function applyElection(world: World, node: NodeView, event: TraceEvent): void {
  switch (event.type) {
    case 'election.scheduled':
      node.election = { stage: 'waiting', voters: [] };
      break;
    case 'election.started':
    case 'sentinel.candidate':
      node.election = { stage: 'asking', voters: [] };
      break;
    case 'vote.granted': {
      const election = world.nodes.get(event.candidate)?.election;
      if (election?.stage === 'asking') election.voters.push(node.name);
      break;
    }
    case 'election.won':
    case 'sentinel.elected':
      node.election = { stage: 'won', voters: [...event.voters] };
      break;
    case 'sentinel.switched':
      node.watching = { master: event.master, epoch: event.epoch };
      node.election = undefined;
      break;
    case 'sentinel.aborted':
    case 'replication.following':
      node.election = undefined;
      break;
    case 'node.cleared': {
      // With the old master back, a candidate stands down and a winner's election is old news.
      const candidate = world.nodes.get(event.by);
      if (candidate?.shard === node.shard) candidate.election = undefined;
      break;
    }
  }
}
