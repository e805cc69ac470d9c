import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useProgress } from '../course/progress.ts';
import { CHALLENGES, wordsOf } from './catalogue.ts';
import { useChallengeMessages } from './messages.ts';

/** `missing` is what the address named, if there is no such challenge. */
export function ChallengeList({ missing }: { missing?: string }): ReactElement {
  const t = useChallengeMessages();
  const { language } = useTranslation().i18n;
  const solved = useProgress((progress) => progress.challenges);
  return (
    <main className="challenge-list">
      {missing && (
        <p className="broken" role="alert">
          {t('missing', { name: missing })}
        </p>
      )}
      <h1>{t('name')}</h1>
      <p className="muted">{t('about')}</p>
      <ol>
        {CHALLENGES.map((challenge) => {
          const { number, par, budget } = challenge;
          const { title, goals } = wordsOf(challenge, language);
          const best = solved[number]?.moves;
          return (
            <li key={number}>
              <a href={`#/challenge/${number}`}>
                <span className="eyebrow">{t('numbered', { number })}</span>
                <h2>{title}</h2>
                <p>{challenge.goals.map((id) => goals[id]).join(' ')}</p>
                <span className="muted">{t('terms', { par, budget })}</span>
                {best !== undefined && <strong className="good">✓ {t('solved', { count: best })}</strong>}
              </a>
            </li>
          );
        })}
      </ol>
    </main>
  );
}
