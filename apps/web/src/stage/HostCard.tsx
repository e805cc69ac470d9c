import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { inspect, useSelectedHost } from '../player/selection.ts';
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
  const selected = useSelectedHost() === name;
  return (
    <Pressable
      className={`host ${className}`}
      style={{ ...style, translate: `${box.x}px ${box.y}px` }}
      data-testid={`host-${name}`}
      aria-pressed={selected}
      onPress={() => inspect({ host: name })}
    >
      <rect className="card" width={box.width} height={box.height} rx={10} />
      {children}
    </Pressable>
  );
}
