import { type ReactElement, type RefCallback, useRef } from 'react';
import { useFrame } from './hooks.ts';

interface LiveTextProps {
  as: 'span' | 'tspan';
  textAt(timeMs: number): string;
}

/** Text that follows the player's time without a render per frame. */
export function LiveText({ as: Tag, textAt }: LiveTextProps): ReactElement {
  const element = useRef<Element>(null);
  useFrame((timeMs) => {
    const text = textAt(timeMs);
    if (element.current && element.current.textContent !== text) element.current.textContent = text;
  });
  const attach: RefCallback<Element> = (node) => {
    element.current = node;
  };
  return <Tag ref={attach} />;
}
