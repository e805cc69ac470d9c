import type { ReactElement } from 'react';
import { Header } from '../shell/Header.tsx';

export function ChallengePage(): ReactElement {
  return (
    <div className="app">
      <Header />
    </div>
  );
}
