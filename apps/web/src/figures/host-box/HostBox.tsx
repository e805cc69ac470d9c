import './host-box.css';
import type { KeyView, NodeView, World } from '@slotscope/sim-core/view';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { shardStyle } from '../../stage/shard-colour.ts';
import { roleName } from '../../wording/node-status.ts';
import { formatValue, formatValueSize } from '../../wording/value.ts';

const KEYS_SHOWN = 5;
const LONGEST_VALUE_SHOWN = 10;

interface HostBoxProps {
  world: World;
  node: NodeView;
  children: ReactNode;
}

/** A node in a figure: its name and role, above whatever the figure shows of it. */
export function HostBox({ world, node, children }: HostBoxProps): ReactElement {
  const { t } = useTranslation();
  const isUp = node.status === 'up';
  return (
    <div className="host-box" data-up={isUp} data-master={node.master === null} style={shardStyle(world, node.name)}>
      <div className="host-box-head">
        <b>{node.name}</b> <span>{isUp ? roleName(node) : t(`app.${node.status}`)}</span>
      </div>
      {children}
    </div>
  );
}

interface KeyChipsProps {
  keys: ReadonlyMap<string, KeyView>;
  isMarked?(name: string): boolean;
}

/** The first few keys by name, each with its value if that is short. */
export function KeyChips({ keys, isMarked }: KeyChipsProps): ReactElement {
  const sorted = [...keys].sort(([a], [b]) => (a < b ? -1 : 1));
  return (
    <ul className="host-box-keys mono">
      {sorted.slice(0, KEYS_SHOWN).map(([name, { value }]) => (
        <li key={name} data-marked={isMarked?.(name)}>
          {name}{' '}
          <span>
            {value.type === 'string' && value.length <= LONGEST_VALUE_SHOWN
              ? formatValue(value)
              : formatValueSize(value)}
          </span>
        </li>
      ))}
      {keys.size > KEYS_SHOWN && <li>+{keys.size - KEYS_SHOWN}</li>}
    </ul>
  );
}

export function isSameValue(a: KeyView | undefined, b: KeyView | undefined): boolean {
  return JSON.stringify(a?.value) === JSON.stringify(b?.value);
}
