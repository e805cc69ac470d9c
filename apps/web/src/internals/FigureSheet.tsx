import { type ComponentType, lazy, type ReactElement, type ReactNode } from 'react';
import { Guard } from '../shell/Guard.tsx';
import { Bench } from './Bench.tsx';
import { FIGURE_NAMES, type FigureName, useInternalsMessages } from './catalogue.ts';
import type { Figure } from './figure.ts';
import type { Guest } from './guest.ts';
import { Session } from './session.ts';

interface SheetProps {
  /** Its session lasts as long as this object. */
  guest?: Guest;
  /** Says where the key came from. */
  origin?: ReactNode;
}

const FIGURES = import.meta.glob<Figure>('./*/index.ts', { import: 'default' });

/** The sessions outlive the page, so a figure is as it was left. */
async function load(name: FigureName): Promise<{ default: ComponentType<SheetProps> }> {
  const figure = (await FIGURES[`./${name}/index.ts`]?.()) as Figure;
  const sessions = new WeakMap<object, Session>();
  const Sheet = ({ guest, origin }: SheetProps): ReactElement => {
    const session = sessions.get(guest ?? figure) ?? new Session(name, figure, guest);
    sessions.set(guest ?? figure, session);
    return <Bench session={session} origin={origin} />;
  };
  return { default: Sheet };
}

const SHEETS = new Map(FIGURE_NAMES.map((name) => [name, lazy(() => load(name))]));

export function FigureSheet({ name, ...props }: SheetProps & { name: FigureName }): ReactElement {
  const t = useInternalsMessages();
  const Sheet = SHEETS.get(name);
  return (
    <Guard key={name} failure={t('not-loaded')}>
      {Sheet && <Sheet {...props} />}
    </Guard>
  );
}
