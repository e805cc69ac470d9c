import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import './shell/theme.css';
import './shell/controls.css';
import './i18n/index.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startPlayback } from './player/playback.ts';
import { App } from './shell/App.tsx';
import { followRoute } from './shell/page.ts';

followRoute();
startPlayback();
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
