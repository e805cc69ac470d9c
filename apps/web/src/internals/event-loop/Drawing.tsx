import type { ReactNode } from 'react';
import { Assumptions } from './Assumptions.tsx';
import { Buffers } from './Buffers.tsx';
import { Comparison } from './Comparison.tsx';
import type { LoopProps } from './moves.ts';
import { Settings } from './Settings.tsx';
import { Timeline } from './Timeline.tsx';
import { Turn } from './Turn.tsx';
import './event-loop.css';

export function Drawing(props: LoopProps): ReactNode {
  const hasRun = props.picture.sockets.length > 0;
  return (
    <div className="event-loop">
      <Assumptions {...props} />
      <Settings {...props} />
      <Turn {...props} />
      <Buffers {...props} />
      {hasRun && <Timeline {...props} />}
      {hasRun && <Comparison {...props} />}
    </div>
  );
}
