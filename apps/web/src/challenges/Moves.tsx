import type { ReactElement } from 'react';
import { Action } from '../controls/parts.tsx';
import { startAgain } from './attempt.ts';
import { FaultMoves } from './FaultMoves.tsx';
import { useChallengeMessages } from './messages.ts';
import { Schedule } from './Schedule.tsx';
import { SettingMoves } from './SettingMoves.tsx';
import type { GameProps } from './store.ts';

export function Moves({ game, verdict }: GameProps): ReactElement {
  const t = useChallengeMessages();
  const { faults, config, client } = game.challenge.allow;
  return (
    <>
      {faults && <FaultMoves game={game} />}
      {(config || client) && <SettingMoves game={game} verdict={verdict} />}
      <Schedule game={game} />
      <div className="control-group control-row">
        <Action offered={verdict.moves.length > 0} onPress={() => startAgain(game)}>
          {t('start-again')}
        </Action>
      </div>
    </>
  );
}
