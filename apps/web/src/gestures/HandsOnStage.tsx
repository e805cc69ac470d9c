import type { ReactElement } from 'react';
import { Stage } from '../stage/Stage.tsx';

export function HandsOnStage(): ReactElement {
  return <Stage />;
}
