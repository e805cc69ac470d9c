import { splitCommand } from '@slotscope/sim-core/view';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { assist } from '../console/assist.ts';
import { CommandLine } from '../console/CommandLine.tsx';
import catalogues from '../console/commands.json';
import { readInput } from '../console/read-input.ts';
import { useInternalsMessages } from './catalogue.ts';
import { examplesOn } from './guest.ts';
import { isFull } from './plan.ts';
import type { Session } from './session.ts';

const MOST_CHARACTERS = 20_000;

/** The command line, and the commands that the figure suggests. */
export function Typing({ session }: { session: Session }): ReactElement {
  const t = useInternalsMessages();
  const { t: common } = useTranslation();
  const [line, setLine] = useState('');
  const [isRefused, setRefused] = useState(false);
  const plan = useStore(session.store, (state) => state.plan);
  const { figure, guest, typed } = session;
  const examples = guest && !plan.tour ? examplesOn(guest) : figure.examples;
  const isTooLong = line.length > MOST_CHARACTERS;

  const send = (commands: string[]): void => {
    typed.push(...commands);
    session.act(commands);
  };
  const enter = (): void => {
    const commands = isTooLong ? undefined : readInput(line);
    if (commands) {
      send(commands.map(({ command }) => command));
      if (!isFull(plan)) setLine('');
    } else setRefused(true);
  };
  const likelyKeys = (): string[] => [...examples, ...typed].flatMap((command) => splitCommand(command)?.[1] ?? []);

  return (
    <>
      <CommandLine
        prompt="redis> "
        line={line}
        assistance={assist(isTooLong ? '' : line, catalogues.node, likelyKeys)}
        history={() => [...new Set(typed.toReversed())]}
        onChange={(next) => {
          setLine(next);
          setRefused(false);
        }}
        onEnter={enter}
      />
      <div className="bench-examples">
        <span className="muted">{t('try')}</span>
        {examples.map((command) => (
          <button key={command} type="button" className="mono" title={command} onClick={() => send([command])}>
            {command}
          </button>
        ))}
      </div>
      {isRefused && (
        <p role="alert" className="broken">
          {isTooLong ? t('too-long', { most: MOST_CHARACTERS }) : common('console.open-quote')}
        </p>
      )}
    </>
  );
}
