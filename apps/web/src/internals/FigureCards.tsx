import type { ReactElement } from 'react';
import { Card } from '../course/Cards.tsx';
import { FIGURE_NAMES, useInternalsMessages } from './catalogue.ts';

export function FigureCards(): ReactElement {
  const t = useInternalsMessages();
  return (
    <div className="course-cards">
      {FIGURE_NAMES.map((name, index) => (
        <Card key={name} href={`#/internals/${name}`} mark={index + 1} title={t(`names.${name}`)} isDone={false}>
          {t(`about.${name}`)}
        </Card>
      ))}
    </div>
  );
}
