import './wait-for.css';
import { ownerOf, trueSlots } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { shardStyle } from '../../stage/shard-colour.ts';
import { Board, Empty, Task, type Tone } from '../lock-parts/parts.tsx';
import { storedKey } from '../lock-parts/stored.ts';
import { taskName, useClaims } from '../lock-parts/use-claims.ts';
import { useEventsSoFar } from '../use-events.ts';
import { type Edge, readEdges } from './read-edges.ts';

const MOST_COLUMNS = 4;
const KINDS: readonly Edge['kind'][] = ['holds', 'waits', 'refused', 'gave-back'];
const TONES = { stuck: 'broken', waits: 'waiting', holds: 'inside', idle: 'past' } as const satisfies Record<
  string,
  Tone
>;

function stateOf(edges: readonly Edge[]): keyof typeof TONES {
  if (edges.some(({ isInCycle }) => isInCycle)) return 'stuck';
  return (['waits', 'holds'] as const).find((state) => edges.some(({ kind }) => kind === state)) ?? 'idle';
}

/** A column's middle, drawn a little towards the other end so that arrowheads do not meet. */
const across = (from: number, to: number): string => `${100 * (from + (to - from) * 0.12)}%`;
const middleOf = (names: readonly string[], name: string): number => (names.indexOf(name) + 0.5) / names.length;

export function Figure(): ReactElement {
  const { t } = useTranslation('figure-wait-for');
  const claims = useClaims();
  const world = useWorldAt(useCoarseTime());
  const requests = useEventsSoFar('request.started');
  if (claims.length === 0) return <Empty>{t('empty')}</Empty>;
  const tasks = [...new Map(claims.map((claim) => [claim.owner, claim])).values()]
    .slice(-MOST_COLUMNS)
    .sort((a, b) => a.app.localeCompare(b.app));
  const owners = tasks.map(({ owner }) => owner);
  const locks = [...new Set(claims.map(({ lock }) => lock))].slice(-MOST_COLUMNS).sort();
  const edges = readEdges(claims).filter(({ owner, lock }) => owners.includes(owner) && locks.includes(lock));
  return (
    <Board name="wait-for">
      <div className="wait-for-row">
        {tasks.map((task) => {
          const state = stateOf(edges.filter(({ owner }) => owner === task.owner));
          return (
            <Task key={task.owner} name={taskName(claims, task)} tone={TONES[state]}>
              <small>{t(`task.${state}`)}</small>
            </Task>
          );
        })}
      </div>
      <svg aria-hidden="true">
        {[...KINDS, 'cycle'].map((kind) => (
          <marker
            key={kind}
            id={`wait-for-${kind}`}
            data-edge={kind}
            viewBox="0 0 4 4"
            refX="3"
            refY="2"
            markerWidth="4.5"
            markerHeight="4.5"
            orient="auto-start-reverse"
          >
            <path d="M0 0L4 2L0 4Z" />
          </marker>
        ))}
        {edges.map(({ owner, lock, kind, isInCycle }) => {
          const [top, bottom] = [middleOf(owners, owner), middleOf(locks, lock)];
          const head = `url(#wait-for-${isInCycle ? 'cycle' : kind})`;
          return (
            <line
              key={`${owner} ${lock} ${kind}`}
              data-edge={kind}
              data-cycle={isInCycle || undefined}
              x1={across(top, bottom)}
              y1="3%"
              x2={across(bottom, top)}
              y2="97%"
              {...(kind === 'holds' ? { markerStart: head } : { markerEnd: head })}
            />
          );
        })}
      </svg>
      <div className="wait-for-row">
        {locks.map((lock) => {
          const slot = requests.find(({ key }) => key === lock)?.slot;
          const stored = storedKey(world, lock);
          const node = stored?.node ?? (slot === undefined ? undefined : ownerOf(trueSlots(world), slot));
          return (
            <div key={lock} className="lock-panel" style={shardStyle(world, node)}>
              <code>{lock}</code>
              <small>
                {node && <b>{node} · </b>}
                {t(stored ? 'locked' : 'free')}
              </small>
            </div>
          );
        })}
      </div>
      <p className="wait-for-key">
        {KINDS.filter((kind) => edges.some((edge) => edge.kind === kind)).map((kind) => (
          <small
            key={kind}
            data-edge={kind}
            data-cycle={edges.some((edge) => edge.kind === kind && edge.isInCycle) || undefined}
          >
            {t(`edge.${kind}`)}
          </small>
        ))}
      </p>
    </Board>
  );
}
