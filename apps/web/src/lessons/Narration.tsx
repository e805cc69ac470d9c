import type { StagedStep } from '@slotscope/sim-core/lesson';
import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import Markdown from 'react-markdown';
import { useWorldAt } from '../player/hooks.ts';
import { shardStyle } from '../stage/shard-colour.ts';
import { formatDuration } from '../wording/format.ts';

interface TextTree {
  value?: string;
  children?: TextTree[];
}

interface NarrationProps {
  folder: string;
  message: string;
  values?: StagedStep['values'];
}

/** A lesson's Markdown, with figures from the run. They are filled in after parsing, so a typed key stays text. */
export function Narration({ folder, message, values = {} }: NarrationProps): ReactElement {
  const { t } = useTranslation(folder);
  const fill = (tree: TextTree): void => {
    tree.value &&= tree.value.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => {
      const value = values[name];
      if (value === undefined) return placeholder;
      return typeof value === 'string' ? value : formatDuration(value.ms);
    });
    tree.children?.forEach(fill);
  };
  return (
    <div className="narration">
      <Markdown rehypePlugins={[() => fill]} components={{ strong: Term }}>
        {t(message, { skipInterpolation: true })}
      </Markdown>
    </div>
  );
}

/** A node's name takes its shard's colour, and a redirect its amber. */
function Term({ children }: ComponentProps<'strong'>): ReactElement {
  const world = useWorldAt(0);
  const name = String(children);
  const redirect = ['ASK', 'MOVED', 'TRYAGAIN'].includes(name);
  return (
    <strong className={redirect ? 'between' : 'shard'} style={shardStyle(world, name)}>
      {children}
    </strong>
  );
}
