import { SLOT_COUNT } from 'redisson-ts/core';
import type { Bytes } from '../resp/bytes.ts';
import { type Argv, CommandError, OK, type Reply } from '../resp/reply.ts';
import { argument, type Call, type Command } from '../server/command.ts';
import { parseInteger, parsePairs } from '../store/arguments.ts';
import type { Cluster } from './cluster.ts';
import type { Member } from './member.ts';
import { toSlots, toSpans } from './spans.ts';

export interface ClusterCall extends Call {
  readonly cluster: Cluster;
}

const isSlot = (value: number): boolean => value >= 0 && value < SLOT_COUNT;

function parseSlot(text: Bytes): number {
  const invalid = 'ERR Invalid or out of range slot';
  const slot = parseInteger(text, invalid);
  if (!isSlot(slot)) throw new CommandError(invalid);
  return slot;
}

export function knownMember({ table }: Cluster, id: Bytes, complaint = 'Unknown node'): Member {
  const member = table.find(id);
  if (!member) throw new CommandError(`ERR ${complaint} ${id}`);
  return member;
}

function knownMaster(cluster: Cluster, id: Bytes, complaint?: string): Member {
  const member = knownMember(cluster, id, complaint);
  if (!member.isMaster) throw new CommandError('ERR Target node is not a master');
  return member;
}

/** The last step of a move. On the target it takes a new epoch, so that its claim beats the source's everywhere. */
function giveSlot(cluster: Cluster, slot: number, owner: Member): void {
  const { table, openSlots, server } = cluster;
  const { myself } = table;
  const former = table.ownerOf(slot);
  const isGivenAway = former === myself && owner !== myself;
  const isEmpty = cluster.slotKeys.count(slot) === 0;
  if (isGivenAway && !isEmpty) {
    throw new CommandError(
      `ERR Can't assign hashslot ${slot} to a different node while I still hold keys for this hash slot.`,
    );
  }
  if (former !== owner) cluster.assign([[slot, slot]], owner, 'command');
  if (isEmpty) openSlots.close(slot, ['migrating']);
  if (isGivenAway && myself.slots.length === 0 && server.config['cluster-allow-replica-migration'])
    cluster.follow(owner);
  if (owner === myself && openSlots.importing.has(slot)) {
    openSlots.close(slot, ['importing']);
    table.bumpEpochUnlessHighest('import');
    cluster.broadcastPong();
  }
}

function setSlot({ cluster }: ClusterCall, argv: Argv): Reply {
  const { table, openSlots } = cluster;
  if (table.myself.master) throw new CommandError('ERR Please use SETSLOT only with masters.');
  const slot = parseSlot(argument(argv, 2));
  const isMine = table.ownerOf(slot) === table.myself;
  const action = argument(argv, 3).toLowerCase();
  const id = argv.length === 5 ? argv[4] : undefined;
  const stranger = "I don't know about node";
  if (action === 'migrating' && id !== undefined) {
    if (!isMine) throw new CommandError(`ERR I'm not the owner of hash slot ${slot}`);
    openSlots.startMigrating(slot, knownMaster(cluster, id, stranger));
  } else if (action === 'importing' && id !== undefined) {
    if (isMine) throw new CommandError(`ERR I'm already the owner of hash slot ${slot}`);
    openSlots.startImporting(slot, knownMaster(cluster, id, stranger));
  } else if (action === 'node' && id !== undefined) {
    giveSlot(cluster, slot, knownMaster(cluster, id));
  } else if (action === 'stable' && argv.length === 4) {
    openSlots.close(slot);
  } else {
    throw new CommandError('ERR Invalid CLUSTER SETSLOT action or number of arguments. Try CLUSTER HELP');
  }
  return OK;
}

/** Yields as it goes, so that a repeat is refused before the next range is spelled out. */
function* slotsInRanges(command: string, items: Argv): Iterable<number> {
  for (const [firstText, lastText] of parsePairs(command, items)) {
    const [first, last] = [parseSlot(firstText), parseSlot(lastText)];
    if (first > last) throw new CommandError(`ERR start slot number ${first} is greater than end slot number ${last}`);
    yield* toSlots([[first, last]]);
  }
}

function changeSlots(cluster: Cluster, listed: Iterable<number>, owner: Member | undefined): Reply {
  const slots = new Set<number>();
  for (const slot of listed) {
    const isOwned = cluster.table.ownerOf(slot) !== undefined;
    if (owner && isOwned) throw new CommandError(`ERR Slot ${slot} is already busy`);
    if (!owner && !isOwned) throw new CommandError(`ERR Slot ${slot} is already unassigned`);
    if (slots.has(slot)) throw new CommandError(`ERR Slot ${slot} specified multiple times`);
    slots.add(slot);
  }
  for (const slot of slots) cluster.openSlots.close(slot, ['importing']);
  cluster.assign(toSpans([...slots]), owner, 'command');
  return OK;
}

function ownershipCommands(verb: 'add' | 'del'): Command<ClusterCall>[] {
  const name = `cluster|${verb}slots`;
  const change = ({ cluster }: ClusterCall, slots: Iterable<number>): Reply =>
    changeSlots(cluster, slots, verb === 'add' ? cluster.table.myself : undefined);
  return [
    {
      name,
      arity: -3,
      syntax: 'slot [slot ...]',
      flags: ['stale'],
      run: (call, argv) => change(call, argv.slice(2).map(parseSlot)),
    },
    {
      name: `${name}range`,
      arity: -4,
      syntax: 'start end [start end ...]',
      flags: ['stale'],
      run: (call, argv) => change(call, slotsInRanges(`${name}range`, argv.slice(2))),
    },
  ];
}

function countKeysInSlot({ cluster }: ClusterCall, argv: Argv): Reply {
  const slot = parseInteger(argument(argv, 2));
  if (!isSlot(slot)) throw new CommandError('ERR Invalid slot');
  return cluster.slotKeys.count(slot);
}

function getKeysInSlot({ cluster }: ClusterCall, argv: Argv): Reply {
  const [slot, count] = [parseInteger(argument(argv, 2)), parseInteger(argument(argv, 3))];
  if (!isSlot(slot) || count < 0) throw new CommandError('ERR Invalid slot or number of keys');
  return cluster.slotKeys.newestFirst(slot).slice(0, count);
}

export const SLOT_COMMANDS: readonly Command<ClusterCall>[] = [
  {
    name: 'cluster|setslot',
    arity: -4,
    syntax: 'slot <IMPORTING node-id|MIGRATING node-id|NODE node-id|STABLE>',
    flags: ['stale'],
    run: setSlot,
  },
  ...ownershipCommands('add'),
  ...ownershipCommands('del'),
  { name: 'cluster|countkeysinslot', arity: 3, syntax: 'slot', flags: ['stale'], run: countKeysInSlot },
  { name: 'cluster|getkeysinslot', arity: 4, syntax: 'slot count', flags: ['stale'], run: getKeysInSlot },
];
