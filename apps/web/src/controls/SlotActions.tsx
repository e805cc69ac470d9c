import { keyOfName, type NodeView, ownerOf, trueSlots } from '@slotscope/sim-core/view';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { keySlot, SLOT_COUNT } from 'redisson-ts/core';
import { actAndShow } from './act-and-show.ts';
import { Select, TextField } from './fields.tsx';
import { FoldedGroup } from './parts.tsx';
import { masterNear, runningMasters, type Target } from './target.ts';

/** The stages of one slot's move, at a second each, with time to spare. */
const LONGEST_SHOWN_MS = 10_000;

function readSlots(text: string): [first: number, last: number] | undefined {
  const [, first, last = first] = /^(\d+)(?:\s*[-–~]\s*(\d+))?$/.exec(text.normalize('NFKC').trim()) ?? [];
  return Number(first) <= Number(last) && Number(last) < SLOT_COUNT ? [Number(first), Number(last)] : undefined;
}

/** One with a key in it, if there is one. */
function likelySlot(master: NodeView | undefined): number {
  const [key] = master?.keys.keys() ?? [];
  return key === undefined
    ? (master?.slots.find(({ node }) => node === master.name)?.first ?? 0)
    : keySlot(keyOfName(key));
}

export function SlotActions({ world, host }: Target): ReactElement {
  const { t } = useTranslation();
  const [typed, setTyped] = useState<[number, number]>();
  const [chosen, setChosen] = useState('');
  const likely = likelySlot(masterNear({ world, host }));
  const [first, last] = typed ?? [likely, likely];
  const slots = first === last ? first : `${first}-${last}`;
  const table = trueSlots(world);
  const runs = table.filter((run) => run.first <= last && run.last >= first);
  const takers = runningMasters(world).flatMap(({ name }) => (runs.some(({ node }) => node !== name) ? name : []));
  const to = takers.includes(chosen) ? chosen : (takers.find((name) => name !== ownerOf(table, first)) ?? takers[0]);

  function move(): void {
    const lastToMove = Math.min(last, runs.findLast(({ node }) => node !== to)?.last ?? last);
    void actAndShow(
      { migrate: { slots, to, pace: first === last ? '1s' : undefined } },
      (event) => event.type === 'migration.finished' && event.to === to && event.slot === lastToMove,
      LONGEST_SHOWN_MS,
    );
  }

  return (
    <FoldedGroup title={t('act.move-slots')}>
      <form
        className="control-row"
        onSubmit={(event) => {
          event.preventDefault();
          if (to) move();
        }}
      >
        <TextField
          label={t('act.slots')}
          value={`${slots}`}
          problemOf={(text) => (readSlots(text) ? undefined : t('act.slots-needed', { last: SLOT_COUNT - 1 }))}
          onCommit={(text) => setTyped(readSlots(text))}
        />
        {to && (
          <Select label={t('act.to')} value={to} options={takers.map((name) => [name, name])} onChoose={setChosen} />
        )}
        <button type="submit" className="button" aria-disabled={!to}>
          {t('act.move')}
        </button>
      </form>
      <p className="control-notes muted">{t(to ? 'act.move-hint' : 'act.no-taker')}</p>
    </FoldedGroup>
  );
}
