import './from-run/origin.css';
import type { ReactElement } from 'react';
import type { Carried } from './carried.ts';
import { useInternalsMessages } from './catalogue.ts';
import { FigureSheet } from './FigureSheet.tsx';

export function CarriedSheet({ to, guest, backHref }: Carried): ReactElement {
  const t = useInternalsMessages();
  const origin = (
    <aside className="key-origin">
      <div>
        <p>{t('carried.note')}</p>
      </div>
      <a className="button" href={backHref}>
        ← {t('carried.back')}
      </a>
    </aside>
  );
  return <FigureSheet name={to} guest={guest} origin={origin} />;
}
