import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { wordsOf } from './catalogue.ts';
import { useChallengeMessages } from './messages.ts';
import { type GameProps, useChallenge } from './store.ts';

/** The goal, the moves used and the verdict, which stay in view whatever the tab. */
export function Score({ game: { challenge }, verdict }: GameProps): ReactElement {
  const t = useChallengeMessages();
  const words = wordsOf(challenge, useTranslation().i18n.language);
  const { tab, borrowedText } = useChallenge();
  const { number, goals, keep = [], par, budget } = challenge;
  const { won, moves, unmet } = verdict;
  const count = moves.length;
  const broken = keep.find((id) => unmet.includes(id));
  const win = borrowedText ? 'borrowed' : count < par ? 'under-par' : count === par ? 'at-par' : 'over-par';
  const standing = broken ? 'rule-broken' : count === 0 ? 'no-moves' : count === budget ? 'spent' : 'not-yet';
  return (
    <header className="challenge-score">
      <a className="eyebrow" href="#/challenge">
        ‹ {t('numbered', { number })}
      </a>
      <h1>{words.title}</h1>
      <ul className="challenge-goals">
        {goals.map((id) => (
          <li key={id} data-met={!unmet.includes(id)}>
            <span role="img" aria-label={t(unmet.includes(id) ? 'unmet' : 'met')} />
            {words.goals[id]}
          </li>
        ))}
      </ul>
      <p className="challenge-meter" data-testid="moves-used">
        <span aria-hidden="true">
          {Array.from({ length: budget }, (_, index) => index + 1).map((nth) => (
            <i key={nth} data-used={nth <= count} data-par={nth === par} />
          ))}
        </span>
        {t('used', { used: count, budget, par })}
      </p>
      <div className="challenge-verdict" data-tone={won ? 'good' : broken ? 'broken' : undefined}>
        <p role="status" data-testid="verdict">
          {t(`verdict.${won ? win : standing}`, { count, par, rule: broken && words.goals[broken] })}
        </p>
        {won && tab !== 'task' && (
          <button type="button" className="button primary" onClick={() => useChallenge.setState({ tab: 'task' })}>
            {t('why')}
          </button>
        )}
      </div>
    </header>
  );
}
