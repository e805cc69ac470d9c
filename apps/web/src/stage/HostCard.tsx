import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { inspect, useSelection } from '../player/selection.ts';
import type { Box } from './geometry.ts';
import { Pressable } from './Pressable.tsx';

interface HostCardProps {
  name: string;
  box: Box;
  className: string;
  style?: CSSProperties;
  children: ReactNode;
}

/** The card of an app or a node. Pressing it opens that host in the inspector. */
export function HostCard({ name, box, children, className, style }: HostCardProps): ReactElement {
  const selected = useSelection(
    ({ selection }) => selection !== null && 'host' in selection && selection.host === name,
  );
  return (
    <Pressable
      className={`host ${className}`}
      style={{ ...style, translate: `${box.x}px ${box.y}px` }}
      data-testid={`host-${name}`}
      data-host={name}
      aria-pressed={selected}
      onPress={() => inspect({ host: name })}
    >
      <rect className="card" width={box.width} height={box.height} rx={Math.min(10, box.height / 4)} />
      {children}
    </Pressable>
  );
}
