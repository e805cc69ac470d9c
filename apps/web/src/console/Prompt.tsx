import type { NodeView, World } from '@slotscope/sim-core/view';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeTime, useRecording, useWorldAt } from '../player/hooks.ts';
import { useScenario } from '../sandbox/store.ts';
import { hostName } from '../wording/format.ts';
import { roleName } from '../wording/node-status.ts';
import { assist } from './assist.ts';
import { CommandLine } from './CommandLine.tsx';
import catalogues from './commands.json';
import { readInput } from './read-input.ts';
import { send, transcriptOf, useConsole } from './session.ts';

const MOST_LINES = 300;

/** Who gets the command, and the line on which it is typed. */
export function Prompt(): ReactElement {
  const { t } = useTranslation();
  const { steps } = useScenario();
  const timeMs = useChangeTime();
  const world = useWorldAt(timeMs);
  const transcript = transcriptOf(useRecording());
  const { target, draft, entered } = useConsole();
  const [refusal, setRefusal] = useState<{
    draft: string;
    reason: 'too-long' | 'open-quote' | 'no-port';
    port?: string;
  }>();

  const nodes = [...world.nodes.values()];
  const hosts = [...world.nodes.keys(), ...world.apps.keys()];
  const host = hosts.find((name) => name === target) ?? `${hosts[0]}`;
  const node = world.nodes.get(host);
  const prompt = node ? node.address + transcript.connectionFor(host, timeMs, draft).mode : host;

  const enter = async (): Promise<void> => {
    if (draft.split('\n').length > MOST_LINES) {
      return setRefusal({ draft, reason: 'too-long' });
    }
    const typed = readInput(draft);
    if (!typed) return setRefusal({ draft, reason: 'open-quote' });
    const nodeOn = (port: string): NodeView | undefined => nodes.find(({ address }) => address.endsWith(`:${port}`));
    const stray = typed.find(({ port }) => port && !nodeOn(port));
    if (stray) return setRefusal({ draft, reason: 'no-port', port: stray.port });
    useConsole.setState({ draft: '', entered: [...entered, ...typed.map(({ command }) => command)] });
    const wasSent = await send(typed.map(({ command, port }) => ({ command, host: nodeOn(port ?? '')?.name ?? host })));
    if (!wasSent) useConsole.setState((now) => ({ draft: now.draft || draft }));
  };
  const newestFirst = (): string[] => {
    const inFile = steps.flatMap((step) => (step.action === 'command' ? step.command : []));
    return [...new Set([...inFile, ...entered].reverse())];
  };

  return (
    <div className="console-prompt">
      <CommandLine
        prompt={`${prompt}> `}
        line={draft}
        assistance={assist(draft, node?.watching ? catalogues.sentinel : catalogues.node, () => keysIn(world))}
        history={newestFirst}
        onChange={(line) => useConsole.setState({ draft: line })}
        onEnter={enter}
      />
      {refusal?.draft === draft && (
        <p role="alert" className="broken">
          {t(`console.${refusal.reason}`, { most: MOST_LINES, port: refusal.port })}
        </p>
      )}
      <div className="console-target">
        <select
          className="field"
          aria-label={t('console.target')}
          value={host}
          onChange={(event) => useConsole.setState({ target: event.target.value })}
        >
          {nodes.map((each) => (
            <option key={each.name} value={each.name}>
              {`${each.name} · ${each.status === 'up' ? roleName(each) : t(`app.${each.status}`)}`}
            </option>
          ))}
          {[...world.apps.keys()].map((name) => (
            <option key={name} value={name}>
              {hostName(name)}
            </option>
          ))}
        </select>
        <span className="muted">{t(node ? 'console.on-node' : 'console.through-app')}</span>
      </div>
    </div>
  );
}

function* keysIn({ nodes }: World): Iterable<string> {
  for (const { keys } of nodes.values()) yield* keys.keys();
}
