import { type DOMAttributes, type PointerEvent, useEffect, useRef } from 'react';
import { actAndShow } from '../controls/act-and-show.ts';
import { act } from '../sandbox/changes.ts';
import { isOffered } from '../sandbox/referee.ts';
import { distance, type Point } from '../stage/geometry.ts';
import type { StageView } from '../stage/Stage.tsx';
import { begin, extend, type Gesture, stepOf } from './gesture.ts';
import { useHands } from './hint.ts';

/** Until it has moved this far, a press is a click. */
const SLOP = 6;
const MOVE_BEGINS_WITHIN_MS = 2000;
const ACTIONS = { cut: 'cut', split: 'partition', select: 'migrate', move: 'migrate' };

/** The pointer handlers that turn drags on the stage into steps. */
export function useDrag(view: StageView): DOMAttributes<HTMLElement> {
  const press = useRef<{ at: Point; gesture: Gesture }>(undefined);
  useEffect(() => {
    const cancel = (): void => {
      press.current = undefined;
      useHands.setState({}, true);
    };
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') cancel();
    };
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
      cancel();
    };
  }, []);

  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return { x: (clientX - left) / view.layout.scale, y: (clientY - top) / view.layout.scale };
  };
  return {
    onPointerDown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      const at = pointOf(event);
      const gesture = begin(view, at, useHands.getState().selected);
      press.current = isOffered(ACTIONS[gesture.kind]) ? { at, gesture } : undefined;
    },
    onPointerMove(event) {
      if (!press.current || !event.isPrimary || event.buttons !== 1) return;
      const { gesture } = useHands.getState();
      const at = pointOf(event);
      if (!gesture && distance(press.current.at, at) < SLOP) return;
      // Capture also keeps the card on which the drag began from being clicked.
      event.currentTarget.setPointerCapture(event.pointerId);
      useHands.setState({ gesture: extend(view, gesture ?? press.current.gesture, at) }, true);
    },
    onPointerUp(event) {
      if (!press.current || !event.isPrimary) return;
      const gesture = useHands.getState().gesture ?? press.current.gesture;
      const step = stepOf(gesture);
      press.current = undefined;
      useHands.setState({ selected: !step && 'slots' in gesture ? gesture.slots : undefined }, true);
      if (!step) return;
      if (gesture.kind === 'move')
        void actAndShow(step, ({ type }) => type === 'slot.migrating', MOVE_BEGINS_WITHIN_MS);
      else void act(step);
    },
    onPointerCancel() {
      press.current = undefined;
      useHands.setState({ gesture: undefined });
    },
  };
}
