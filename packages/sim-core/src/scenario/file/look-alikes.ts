import { quote } from '../text/phrases.ts';
import { type Phrase, say } from '../text/say.ts';

/** What a Chinese keyboard or a word processor gives in place of YAML's punctuation, beside its full-width forms. */
const PLAIN: Record<string, string> = {
  '、': ',',
  '。': '.',
  '【': '[',
  '】': ']',
  '“': '"',
  '”': '"',
  '‘': "'",
  '’': "'",
};

export const LOOK_ALIKE = /[\u00a0\u3000\uff01-\uff5e、。【】“”‘’]/;

/** Says which character of `text` is not what it seems, if one is not. */
export function lookAlikeIn(text: string): Phrase | undefined {
  const [found] = LOOK_ALIKE.exec(text) ?? [];
  if (!found) return undefined;
  const plain = PLAIN[found] ?? found.normalize('NFKC');
  const code = found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  const shown = `${found} (U+${code})`.trim();
  return say(
    'character',
  )`The character ${shown} only looks like ${plain === '"' ? `'"'` : quote(plain)}. Type the plain one.`;
}

/** Wrong punctuation often parses, as part of a key or a value. The message that quotes that text then gets its cause. */
export function withLikelyCause(message: Phrase): Phrase {
  const cause = lookAlikeIn(message.english) ?? (/[" ]\/\/ /.test(message.english) ? SLASH_COMMENT : undefined);
  return cause ? say('because')`${message} ${cause}` : message;
}

export const SLASH_COMMENT = say('comment')`Comments start with #, in JSON files too.`;

const KEYS_OF_NAMES = ['command', 'lock', 'latch', 'limiter', 'key', 'cut', 'slow', 'heal'];
const WRAPPED = /^\s|^[“”‘’【［].*[“”‘’】］\]]$/;
const SEPARATOR = /[，、]/;

/**
 * Unquoted, `lock: “a”` and `lock: [a，b]` would each run with one oddly named lock. `position` is the text's in a list.
 * A command's arguments are data, and may have any punctuation.
 */
export function misreadAs(key: string, text: string, position: number | undefined): Phrase | undefined {
  if (!KEYS_OF_NAMES.includes(key) || (key === 'command' && position)) return undefined;
  const [suspect = ''] = WRAPPED.exec(text) ?? (position === undefined ? [] : SEPARATOR.exec(text)) ?? [];
  const cause = lookAlikeIn(suspect);
  return cause && say('ifMeant')`${cause} If it is part of the text, put the text in plain quotes.`;
}
