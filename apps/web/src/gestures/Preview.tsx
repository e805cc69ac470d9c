import type { ReactElement } from 'react';
import { type Box, centreOf, grown, type Point } from '../stage/geometry.ts';
import type { StageView } from '../stage/Stage.tsx';
import { type Gesture, slotsBox, takersOf } from './gesture.ts';
import { useHands } from './hint.ts';
import { fenceOf } from './split.ts';

const lineThrough = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

/** What the drag under way would do. */
export function Preview({ view }: { view: StageView }): ReactElement {
  const { gesture, selected } = useHands();
  const slots = gesture && 'slots' in gesture ? gesture.slots : selected;
  return (
    <g className={`preview ${slots ? 'between' : 'broken'}`}>
      {slots && view.layout.hasSlots && (
        <rect className="chosen" data-testid="selected-slots" rx={4} {...grown(slotsBox(view.layout, slots), 3)} />
      )}
      {gesture && <Drag view={view} gesture={gesture} />}
    </g>
  );
}

function Drag({ view, gesture }: { view: StageView; gesture: Gesture }): ReactElement | null {
  const { layout } = view;
  const rings = (className: string, names: readonly (string | undefined)[]): ReactElement[] =>
    [...layout.hosts]
      .filter(([name]) => names.includes(name))
      .map(([name, box]) => (
        <rect key={name} className={className} data-testid={`${className}-${name}`} rx={11} {...grown(box, 2)} />
      ));
  const tether = (start: Box | undefined, end: Point): ReactElement | undefined =>
    start && <polyline className="stroke" points={lineThrough([centreOf(start), end])} />;
  switch (gesture.kind) {
    case 'cut':
      return (
        <>
          {rings('chosen', [gesture.from, gesture.to])}
          {tether(layout.hosts.get(gesture.from), gesture.at)}
        </>
      );
    case 'split':
      return (
        <>
          {rings('chosen', gesture.hosts)}
          <polygon className="fence" points={lineThrough(fenceOf(gesture.stroke))} />
          <polyline className="stroke" points={lineThrough(gesture.stroke)} />
        </>
      );
    case 'move':
      return (
        <>
          {rings('offered', takersOf(view, gesture.slots))}
          {rings('chosen', [gesture.to])}
          {tether(slotsBox(layout, gesture.slots), gesture.at)}
        </>
      );
    case 'select':
      return null;
  }
}
