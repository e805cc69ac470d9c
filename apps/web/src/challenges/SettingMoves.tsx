import { editsFor, settingValues } from '@slotscope/sim-core/challenge';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Group } from '../controls/parts.tsx';
import { SettingField } from '../controls/SettingFields.tsx';
import { CLIENT_SETTINGS, SERVER_SETTINGS } from '../controls/settings.ts';
import { edit } from '../sandbox/changes.ts';
import { useScenario } from '../sandbox/store.ts';
import { useChallengeMessages } from './messages.ts';
import type { GameProps } from './store.ts';

const GROUPS = [
  { scope: 'config', title: 'setup.server', settings: SERVER_SETTINGS },
  { scope: 'client', title: 'setup.client', settings: CLIENT_SETTINGS },
] as const;

export function SettingMoves({ game: { challenge, start }, verdict }: GameProps): ReactElement[] {
  const t = useChallengeMessages();
  const { t: common } = useTranslation();
  const scenario = useScenario();
  return GROUPS.map(({ scope, title, settings }) => (
    <Group key={scope} title={common(title)}>
      {settings
        .filter(({ name }) => challenge.allow[scope]?.includes(name))
        .map((setting) => {
          const { name } = setting;
          const change = (value: unknown): Promise<boolean> => edit(editsFor({ [scope]: { [name]: value } }, start));
          const isChanged = verdict.moves.some((move) => 'setting' in move && move.setting === name);
          return (
            <div key={name} className="challenge-setting" data-changed={isChanged}>
              <SettingField setting={setting} value={settingValues(scenario, scope, name)[0]} onSet={change} />
              {isChanged && (
                <button type="button" onClick={() => change(settingValues(start, scope, name)[0])}>
                  {t('put-back')}
                </button>
              )}
            </div>
          );
        })}
    </Group>
  ));
}
