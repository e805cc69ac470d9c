import './close-up.css';
import type { StagedFigure } from '@slotscope/sim-core/lesson';
import { lazy, type ReactElement } from 'react';
import { type MessageFiles, useMessages } from '../i18n/index.ts';
import { FIGURES } from './registry.ts';

const DRAWINGS = new Map(
  [...FIGURES].map(([name, { component }]) => [name, lazy(async () => ({ default: await component() }))]),
);

/** A figure under its title, in the stage's place. */
export function CloseUp({ figure: { name, options } }: { figure: StagedFigure }): ReactElement {
  const t = useMessages(`figure-${name}`, FIGURES.get(name)?.messages as MessageFiles);
  const Drawing = DRAWINGS.get(name);
  return (
    <figure className="close-up" data-testid={`figure-${name}`}>
      <figcaption>{t('title')}</figcaption>
      <div className="close-up-box">{Drawing && <Drawing options={options} />}</div>
    </figure>
  );
}
