import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Socket } from '../../src/network/socket.ts';
import { fromText } from '../../src/resp/bytes.ts';
import { isStatus } from '../../src/resp/reply.ts';
import { CLUSTER, World } from '../support/world.ts';
import { expectReproduced, expectSame, numbering, pingAndPongTimes, replacing } from './masks.ts';
import { type Entry, readRecording, Transcript } from './transcript.ts';

const clockTimes = replacing(/\b\d{13}\b/g, '<time>');

/** Numbers the members in the order that SPOP gave them, so a reply and its SREM must still name the same one. */
function withPopsNumbered() {
  const number = numbering();
  return ({ line, output }: Entry) => ({
    line,
    output: line.includes('SPOP') ? output.map((text) => text.replace(/\b[a-d]\b/g, number)) : output,
  });
}

describe.each([1, 2, 3, 4, 5])('with seed %i, and with addresses and node ids replaced', (seed) => {
  test('"moved" is reproduced whole, with nothing masked', () => {
    const transcript = new Transcript('moved', CLUSTER, seed);
    expectReproduced(transcript, transcript.entries);
  });

  test('"slot-migration" is reproduced whole, but for ping and pong times', () => {
    const transcript = new Transcript('slot-migration', CLUSTER, seed);
    expectReproduced(transcript, transcript.entries, pingAndPongTimes);
    const bumps = transcript.world.eventsOf('epoch.bumped');
    expect(bumps.map(({ node, configEpoch }) => `${node}: New configEpoch set to ${configEpoch}`)).toEqual(
      transcript.logLines.slice(0, 1),
    );
    expect(bumps[0]?.reason).toBe('import');
  });

  test('the handshake of "replication-stream" is reproduced, but for the replication id', () => {
    // It happens while the system is set up, which the trace leaves out.
    const send = vi.spyOn(Socket.prototype, 'send');
    onTestFinished(() => send.mockRestore());
    const transcript = new Transcript('replication-stream', { kind: 'replication', replicas: 1 }, seed);
    const played = send.mock.calls.flatMap(([, label]) => {
      if (label.kind === 'commands') return label.commands.map((argv) => `replica sends ${argv.join(' ')}`);
      const answer = label.kind === 'replies' ? label.replies[0] : undefined;
      return isStatus(answer) && answer.status.startsWith('FULL') ? `M answers +${answer.status}` : [];
    });
    const mask = replacing(/\w{40}/, '<id>');
    expect(mask(played)).toEqual(mask(transcript.between('replica sends', 'M>').map(({ line }) => line)));
  });

  test('the stream of "replication-stream" is reproduced to the byte, but for clock times, XADD and what SPOP picks', () => {
    const transcript = new Transcript('replication-stream', { kind: 'replication', replicas: 1 }, seed);
    const { world } = transcript;
    const entries = [...transcript.between('M> SET a 1', 'M> XADD'), ...transcript.between('M> PUBLISH')];
    // The recorded replica only listened, and acknowledged none of this.
    world.network.cut('R1', 'M');
    let offset = 0;
    const played = entries.map((entry) => {
      const start = world.events.length;
      if (entry.line.endsWith('expires')) world.advance(400);
      const { output } = entry.line.startsWith('!') ? { output: [] } : transcript.play(entry);
      const frames = world.events
        .slice(start)
        .flatMap((event) => (event.type === 'message.sent' && event.label.kind === 'stream' ? event.label : []));
      const commands = frames.flatMap((frame) => frame.commands.map((argv) => argv.join(' ')));
      const bytes = (frames.at(-1)?.offset ?? offset) - offset;
      offset += bytes;
      if (bytes > 0) output.push(`  => ${commands.join(' ; ')}  (+${bytes} bytes)`);
      else if (entry.output.length > output.length) output.push('  => nothing');
      return { line: entry.line, output };
    });
    expectSame(played.map(withPopsNumbered()), entries.map(withPopsNumbered()), clockTimes);
  });
});

test('CLUSTER KEYSLOT agrees with Redis on all 73 recorded keys', () => {
  const world = new World(CLUSTER);
  const recorded: { key: string; slot: number }[] = JSON.parse(readRecording('slots.json'));
  expect(recorded).toHaveLength(73);
  const answers = recorded.map(({ key }) => ({ key, slot: world.send('A', ['CLUSTER', 'KEYSLOT', fromText(key)]) }));
  expect(answers).toEqual(recorded);
});
