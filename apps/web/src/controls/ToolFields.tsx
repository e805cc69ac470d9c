import { isHandMade } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { choose, type Tool, useChoices } from './choices.ts';
import { NumberField, Switch, TextField } from './fields.tsx';
import { DAY_SECONDS, type NumberRule } from './read-number.ts';
import { namesIn, rename, USUAL_HOLD_SECONDS } from './tools.ts';

const SECONDS: NumberRule = { unit: 's', min: 0, max: DAY_SECONDS, decimals: 3 };
const SOME_SECONDS: NumberRule = { ...SECONDS, min: 0.001 };
const AMOUNT: NumberRule = { min: 1, max: 1_000_000 };
const AMOUNTS: Partial<Record<Tool, 'permits' | 'count' | 'rate'>> = {
  semaphore: 'permits',
  latch: 'count',
  limiter: 'rate',
};

/** What there is to fill in for one kind of lock or synchronizer. */
export function ToolFields({ tool, name }: { tool: Tool; name: string }): ReactElement {
  const { t } = useTranslation();
  const choices = useChoices();
  const amount = AMOUNTS[tool];
  const isHeld = tool !== 'latch' && tool !== 'limiter';
  return (
    <>
      <div className="control-row">
        <TextField
          key={tool}
          label={t(amount ? 'tool.name' : tool === 'multi' ? 'tool.names' : 'act.lock')}
          value={name}
          problemOf={(text) =>
            namesIn(tool, text).length === 0 ? t(amount ? 'tool.name-needed' : 'act.lock-needed') : undefined
          }
          onCommit={(text) => rename(tool, text.trim())}
        />
        {amount && (
          <NumberField
            key={amount}
            label={t(`tool.${amount}`)}
            value={choices[amount]}
            rule={AMOUNT}
            onCommit={(value) => choose({ [amount]: value })}
          />
        )}
      </div>
      <div className="control-row">
        {isHeld && (
          <>
            <NumberField
              label={t('act.hold')}
              value={choices.holdSeconds ?? USUAL_HOLD_SECONDS}
              rule={SECONDS}
              onCommit={(holdSeconds) => choose({ holdSeconds })}
            />
            <NumberField
              label={t('act.lease')}
              value={choices.leaseSeconds}
              placeholder={t(amount ? 'tool.no-lease' : isHandMade(tool) ? 'tool.usual-lease' : 'act.watchdog')}
              rule={SOME_SECONDS}
              onCommit={(leaseSeconds) => choose({ leaseSeconds })}
            />
          </>
        )}
        {tool === 'limiter' && (
          <NumberField
            label={t('tool.per')}
            value={choices.perSeconds}
            rule={SOME_SECONDS}
            onCommit={(perSeconds) => choose({ perSeconds })}
          />
        )}
        <NumberField
          label={t('act.wait')}
          value={choices.waitSeconds}
          placeholder={t('act.for-ever')}
          rule={SECONDS}
          onCommit={(waitSeconds) => choose({ waitSeconds })}
        />
      </div>
      {!amount && !isHandMade(tool) && (
        <Switch label={t('act.carry-on')} value={choices.carriesOn} onChoose={(carriesOn) => choose({ carriesOn })} />
      )}
    </>
  );
}
