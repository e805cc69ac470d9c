import type { ComponentType } from 'react';
import type { MessageFiles } from '../i18n/index.ts';
import type { FigureProps } from './figure.ts';

const components = import.meta.glob<ComponentType<FigureProps>>('./*/Figure.tsx', { import: 'Figure' });
const messages = import.meta.glob('./*/{en,zh}.yaml');

interface FigureFiles {
  component(): Promise<ComponentType<FigureProps>>;
  messages: MessageFiles;
}

/** By the name of its folder. */
export const FIGURES: ReadonlyMap<string, FigureFiles> = new Map(
  Object.entries(components).map(([path, component]) => {
    const name = `${path.split('/')[1]}`;
    const files = { en: messages[`./${name}/en.yaml`], zh: messages[`./${name}/zh.yaml`] };
    return [name, { component, messages: files as MessageFiles }];
  }),
);
