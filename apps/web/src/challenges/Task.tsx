import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Action, Group } from '../controls/parts.tsx';
import { seek, togglePlaying } from '../player/store.ts';
import { addressOf } from '../share/address.ts';
import { presentMoment } from '../share/moment.ts';
import { formatDuration } from '../wording/format.ts';
import { listNames } from '../wording/names.ts';
import { CHALLENGES, wordsOf } from './catalogue.ts';
import { useChallengeMessages } from './messages.ts';
import { Prose } from './Prose.tsx';
import { type GameProps, useChallenge } from './store.ts';

function watchRun(): void {
  seek(0);
  togglePlaying();
}

export function Task({ game, verdict }: GameProps): ReactElement {
  const t = useChallengeMessages();
  const { challenge } = game;
  const words = wordsOf(challenge, useTranslation().i18n.language);
  const { allow, keep = [], budget, number } = challenge;
  const { faults, spare, longestFaultMs } = allow;
  const hasNext = CHALLENGES.some((other) => other.number === number + 1);
  const rules = [
    faults ? t('rule.faults', { kinds: faults.map((kind) => t(`kind.${kind}`)).join(t('comma')) }) : t('rule.settings'),
    spare && t('rule.spare', { hosts: listNames(spare) }),
    longestFaultMs && t('rule.length', { time: formatDuration(longestFaultMs) }),
    ...keep.map((id) => words.goals[id]),
    t(faults ? 'rule.count-faults' : 'rule.count-settings', { budget }),
  ].filter(Boolean);
  return (
    <>
      {verdict.won && (
        <Group title={t('why')}>
          <Prose>{words.explanation}</Prose>
          <div className="control-row">
            <Action onPress={watchRun}>{t('watch')}</Action>
            <a className="button primary" href={hasNext ? `#/challenge/${number + 1}` : '#/challenge'}>
              {t(hasNext ? 'next' : 'all')}
            </a>
          </div>
        </Group>
      )}
      <Group title={t('story')}>
        <Prose>{words.story}</Prose>
        {!verdict.won && (
          <div className="control-row">
            <Action onPress={watchRun}>{t('watch')}</Action>
            <button type="button" className="button primary" onClick={() => useChallenge.setState({ tab: 'moves' })}>
              {t('begin')}
            </button>
          </div>
        )}
      </Group>
      <Group title={t('rules')}>
        <ul className="challenge-rules">
          {rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <div className="control-row">
          <Action onPress={() => location.assign(addressOf(presentMoment(), 's'))}>{t('to-sandbox')} →</Action>
        </div>
      </Group>
    </>
  );
}
