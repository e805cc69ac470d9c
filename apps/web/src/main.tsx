import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import 'virtual:common-glyphs.css';
import './shell/theme.css';
import './shell/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { loadLanguage } from './i18n/index.ts';
import { startPlayback } from './player/playback.ts';
import { App } from './shell/App.tsx';
import { followRoute } from './shell/follow-route.ts';

// With an await here, a chunk that imports from this one would wait for it in turn.
void loadLanguage().then(() => {
  followRoute();
  startPlayback();
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
});
