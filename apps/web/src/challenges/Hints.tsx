import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Action, FoldedGroup, Group } from '../controls/parts.tsx';
import { LESSONS } from '../lessons/catalogue.ts';
import { playSolution } from './attempt.ts';
import { wordsOf } from './catalogue.ts';
import { useChallengeMessages } from './messages.ts';
import { Prose } from './Prose.tsx';
import { type GameProps, useChallenge } from './store.ts';

export function Hints({ game }: GameProps): ReactElement {
  const t = useChallengeMessages();
  const { t: common, i18n } = useTranslation();
  const { hints, solution } = wordsOf(game.challenge, i18n.language);
  const shown = useChallenge((state) => state.hints);
  const lessons = game.challenge.lessons.flatMap((number) => LESSONS.filter(({ path }) => path === `lesson/${number}`));
  return (
    <>
      <Group title={t('tab.hints')}>
        <ol className="challenge-hints" aria-live="polite">
          {hints.slice(0, shown).map((hint) => (
            <li key={hint}>
              <Prose>{hint}</Prose>
            </li>
          ))}
        </ol>
        <div className="control-row">
          <Action offered={shown < hints.length} onPress={() => useChallenge.setState({ hints: shown + 1 })}>
            {t(shown < hints.length ? 'hint' : 'no-more-hints', { nth: shown + 1, of: hints.length })}
          </Action>
        </div>
      </Group>
      <Group title={t('lessons')}>
        <ul className="challenge-lessons">
          {lessons.map(({ path, number, folder }) => (
            <li key={path}>
              <a href={`#/${path}`}>
                {number}. {common(`lesson-titles.${folder}`)}
              </a>
            </li>
          ))}
        </ul>
      </Group>
      <FoldedGroup title={t('solution')}>
        <Prose>{solution}</Prose>
        <div className="control-row">
          <Action onPress={() => playSolution(game)}>{t('play-solution')}</Action>
        </div>
        <p className="control-notes muted">{t('solution-note')}</p>
      </FoldedGroup>
    </>
  );
}
