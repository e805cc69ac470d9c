import './challenges.css';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { RunStatus } from '../sandbox/RunStatus.tsx';
import { Workspace } from '../sandbox/Workspace.tsx';
import { Header } from '../shell/Header.tsx';
import { useHash } from '../shell/use-hash.ts';
import { closeChallenge, openChallenge } from './attempt.ts';
import { ChallengeList } from './ChallengeList.tsx';
import { ChallengePanel } from './ChallengePanel.tsx';
import { CHALLENGES, wordsOf } from './catalogue.ts';
import { useChallengeMessages } from './messages.ts';

/** `#/challenge/3`, or the list at `#/challenge`. */
export function ChallengePage(): ReactElement {
  const t = useChallengeMessages();
  const { language } = useTranslation().i18n;
  const hash = useHash();
  const wanted = /challenge\/([^/?]+)/.exec(hash)?.[1];
  const challenge = CHALLENGES.find(({ number }) => `${number}` === wanted);
  useEffect(() => void (challenge ? openChallenge(challenge) : closeChallenge()), [challenge]);
  return (
    <div className="app">
      <title>{`${challenge ? wordsOf(challenge, language).title : t('name')} · Slotscope`}</title>
      <Header />
      {challenge ? (
        <>
          <Workspace>
            <ChallengePanel />
          </Workspace>
          <RunStatus />
        </>
      ) : (
        <ChallengeList missing={wanted} />
      )}
    </div>
  );
}
