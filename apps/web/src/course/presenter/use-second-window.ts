import { useEffect, useState } from 'react';

/** A blank window with this page's styles, to render into. It closes with its owner. `open` says if the browser allowed it. */
export function useSecondWindow(): { second: Window | null; open(title: string): boolean } {
  const [second, setSecond] = useState<Window | null>(null);
  useEffect(() => {
    if (!second) return;
    const ended = new AbortController();
    addEventListener('pagehide', () => second.close(), { signal: ended.signal });
    second.addEventListener('pagehide', () => setSecond(null), { signal: ended.signal });
    return () => {
      ended.abort();
      second.close();
    };
  }, [second]);
  const open = (title: string): boolean => {
    second?.focus();
    if (second) return true;
    const opened = window.open('', '', 'popup,width=560,height=720');
    if (!opened) return false;
    opened.document.write('<!doctype html><meta charset="utf-8"><body>');
    opened.document.close();
    for (const style of document.querySelectorAll('link[rel=stylesheet], style')) {
      const copy = style.cloneNode(true);
      opened.document.head.append(style instanceof HTMLLinkElement ? Object.assign(copy, { href: style.href }) : copy);
    }
    opened.document.title = title;
    opened.document.documentElement.lang = document.documentElement.lang;
    setSecond(opened);
    return true;
  };
  return { second, open };
}
