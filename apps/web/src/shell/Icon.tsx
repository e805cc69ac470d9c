import type { ReactElement } from 'react';

const SHAPES = {
  play: 'M3 1.5v11L12.5 7z',
  pause: 'M2.5 2h3v10h-3zM8.5 2h3v10h-3z',
  back: 'M2 2h1.8v10H2zM12.5 2v10L4.5 7z',
  forward: 'M12 2h-1.8v10H12zM1.5 2v10l8-5z',
  contrast: 'M7 .5a6.5 6.5 0 0 0 0 13A6.5 6.5 0 0 0 7 .5zM7 2a5 5 0 0 1 0 10z',
  undo: 'M5.5 1 .5 5l5 4V6H9a2.5 2.5 0 0 1 0 5H6v2h3a4.5 4.5 0 0 0 0-9H5.5z',
  redo: 'm8.5 1 5 4-5 4V6H5a2.5 2.5 0 0 0 0 5h3v2H5a4.5 4.5 0 0 1 0-9h3.5z',
  file: 'M2 .5h6.5L12 4v9.5H2zM3.5 2v10h7V5h-3V2z',
  share: 'M7 .5 10.5 4H7.8v5H6.2V4H3.5zM1.5 6.5H3V12h8V6.5h1.5v7h-11z',
  open: 'M3 5h8l-4 5z',
  picture: 'M.5 1.5h13v11H.5zM2 3v8h10V3zM3 10l2.5-4 2 2.7L9 7l2 3z',
  more: 'M.5 7a1.5 1.5 0 1 0 3 0 1.5 1.5 0 0 0-3 0m5 0a1.5 1.5 0 1 0 3 0 1.5 1.5 0 0 0-3 0m5 0a1.5 1.5 0 1 0 3 0 1.5 1.5 0 0 0-3 0',
  plus: 'M6.2 2h1.6v4.2H12v1.6H7.8V12H6.2V7.8H2V6.2h4.2z',
  minus: 'M2 6.2h10v1.6H2z',
  whole: 'M0 7l4-3.5v2.7h6V3.5L14 7l-4 3.5V7.8H4v2.7z',
  clock: 'M7 1a6 6 0 1 0 0 12A6 6 0 0 0 7 1zm0 1.3a4.7 4.7 0 1 1 0 9.4 4.7 4.7 0 0 1 0-9.4zM6.3 4v3.7h3.4V6.4H7.6V4z',
  menu: 'M1 2h12v1.6H1zM1 6.2h12v1.6H1zM1 10.4h12V12H1z',
  up: 'M7 3.5 12 9l-1.1 1L7 5.8 3.1 10 2 9z',
  down: 'M7 10.5 12 5l-1.1-1L7 8.2 3.1 4 2 5z',
  close: 'M3 2 7 6 11 2 12 3 8 7 12 11 11 12 7 8 3 12 2 11 6 7 2 3z',
};

export function Icon({ shape }: { shape: keyof typeof SHAPES }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 14 14" aria-hidden="true">
      <path d={SHAPES[shape]} />
    </svg>
  );
}
