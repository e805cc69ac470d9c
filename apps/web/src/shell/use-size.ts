import { type RefCallback, useCallback, useState } from 'react';

export interface Size {
  width: number;
  height: number;
}

/** The element's size, which is zero until it has been laid out and while it is hidden. */
export function useSize(): [RefCallback<Element>, Size] {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const observe = useCallback((element: Element) => {
    const observer = new ResizeObserver(() => setSize({ width: element.clientWidth, height: element.clientHeight }));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [observe, size];
}
