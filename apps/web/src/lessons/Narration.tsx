import { type ComponentProps, type ReactElement, use } from 'react';
import Markdown from 'react-markdown';
import { useWords } from '../i18n/index.ts';
import { RecordingContext, useChangeTime, useWorldAt } from '../player/hooks.ts';
import { shardStyle } from '../stage/shard-colour.ts';
import { WithCode } from '../wording/WithCode.tsx';
import { fillValues, type Values } from './fill-values.ts';

interface TextTree {
  value?: string;
  children?: TextTree[];
}

interface NarrationProps {
  folder: string;
  message: string;
  values?: Values;
}

/** A lesson's Markdown, with figures from the run. They are filled in after parsing, so a typed key stays text. */
export function Narration({ folder, message, values = {} }: NarrationProps): ReactElement {
  const words = useWords(folder);
  const isOnStage = use(RecordingContext) !== null;
  const fill = (tree: TextTree): void => {
    tree.value &&= fillValues(tree.value, values);
    tree.children?.forEach(fill);
  };
  return (
    <div className="narration">
      <Markdown
        rehypePlugins={[() => fill]}
        components={{ strong: isOnStage ? Term : 'strong', a: Link }}
        // A lesson may come from anyone's link, and an image would tell its host who is reading.
        disallowedElements={['img']}
      >
        {words(message)}
      </Markdown>
    </div>
  );
}

/** One line of a lesson's words, such as an option. */
export function Line({ folder, message, values = {} }: NarrationProps): ReactElement {
  const words = useWords(folder);
  return <WithCode fill={(text) => fillValues(text, values)}>{words(message)}</WithCode>;
}

/** A node's name takes its shard's colour, and a redirect its amber. */
function Term({ children }: ComponentProps<'strong'>): ReactElement {
  const world = useWorldAt(useChangeTime());
  const name = String(children);
  const redirect = ['ASK', 'MOVED', 'TRYAGAIN'].includes(name);
  return (
    <strong className={redirect ? 'between' : 'shard'} style={shardStyle(world, name)}>
      {children}
    </strong>
  );
}

function Link({ href, children }: ComponentProps<'a'>): ReactElement {
  return (
    <a href={href} target={href?.startsWith('#') ? undefined : '_blank'} rel="noreferrer">
      {children}
    </a>
  );
}
