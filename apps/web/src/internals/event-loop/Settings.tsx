import type { ReactNode } from 'react';
import { formatCount } from '../../wording/format.ts';
import { Segmented } from '../parts/Segmented.tsx';
import { isReactor, type LoopProps, press } from './moves.ts';

export function Settings({ picture, onAct, t }: LoopProps): ReactNode {
  const { mode, idle, threads, threadsRead, comparison, assumptions } = picture;
  return (
    <div className="loop-settings">
      <Segmented
        label={t('settings.mode')}
        value={mode}
        options={comparison.map((totals) => totals.mode)}
        textOf={(option) => t(`modes.${option}`)}
        onChoose={(option) => onAct(press('mode', option))}
      />
      <Segmented
        label={t('settings.idle')}
        value={idle}
        options={[0, 10, 1000, assumptions.limits.idle]}
        textOf={(option) => formatCount(option)}
        onChoose={(option) => onAct(press('idle', option))}
      />
      <Segmented
        label="io-threads"
        value={threads}
        options={[1, 2, assumptions.limits.threads]}
        isOffered={() => isReactor(mode)}
        onChoose={(option) => onAct(press('threads', option))}
      />
      <Segmented
        label="io-threads-do-reads"
        value={threadsRead ? 'yes' : 'no'}
        options={['no', 'yes']}
        isOffered={() => isReactor(mode) && threads > 1}
        onChoose={(option) => onAct(press('threads-read', option))}
      />
    </div>
  );
}
