import '../controls/controls.css';
import '../controls/steps.css';
import { Tabs } from 'radix-ui';
import { type ReactElement, useEffect, useRef } from 'react';
import { focusWithoutRing } from '../sandbox/TabGroup.tsx';
import { Hints } from './Hints.tsx';
import { Moves } from './Moves.tsx';
import { useChallengeMessages } from './messages.ts';
import { Score } from './Score.tsx';
import { TABS, useChallenge } from './store.ts';
import { Task } from './Task.tsx';

const CONTENTS = { task: Task, moves: Moves, hints: Hints };

export function ChallengePanel(): ReactElement | null {
  const t = useChallengeMessages();
  const { game, verdict, tab } = useChallenge();
  const chosen = useRef<HTMLButtonElement>(null);
  const shown = useRef(tab);
  // A button that leads to another tab goes, and would take the focus with it.
  useEffect(() => {
    if (shown.current !== tab) chosen.current?.focus({ focusVisible: false });
    shown.current = tab;
  }, [tab]);
  if (!game || !verdict) return null;
  return (
    <Tabs.Root
      className="tools challenge"
      value={tab}
      onValueChange={(name) => useChallenge.setState({ tab: name as typeof tab })}
    >
      <Score game={game} verdict={verdict} />
      <div className="tab-bar">
        <Tabs.List className="tab-list" aria-label={t('numbered', { number: game.challenge.number })}>
          {TABS.map((name) => (
            <Tabs.Trigger
              key={name}
              ref={name === tab ? chosen : undefined}
              value={name}
              onMouseDown={focusWithoutRing}
            >
              {t(`tab.${name}`)}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
      </div>
      {TABS.map((name) => {
        const Content = CONTENTS[name];
        return (
          <Tabs.Content key={name} value={name} className="controls challenge-tab">
            <Content game={game} verdict={verdict} />
          </Tabs.Content>
        );
      })}
    </Tabs.Root>
  );
}
