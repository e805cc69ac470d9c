import { type Bytes, display, fromText } from './bytes.ts';
import { type Argv, isArray, isError, isStatus, type Reply } from './reply.ts';

/** A bare part, then perhaps a quoted one, which must end the argument. */
const ARGUMENT = /([^ \t\r\n"']*)(?:"((?:[^"\\]|\\.)*)"|'((?:\\'|[^'\\]|\\(?!'))*)')?(?:[ \t-\r]+|$)/sy;
/** Their replies are text for people, and are printed as they are. */
const REPORT_COMMANDS = /^(info|cluster (info|nodes)|client (info|list))( |$)/i;
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', a: '\x07' };

/** Splits a line into arguments as redis-cli does. Undefined if its quotes do not pair up. */
export function splitCommand(line: string): Argv | undefined {
  return splitBytes(fromText(line.trim()));
}

/** A server splits an inline command by the same rules. */
export function splitBytes(line: Bytes): Argv | undefined {
  const bytes = line.replace(/^[ \t-\r]+/, '');
  const argv: Bytes[] = [];
  ARGUMENT.lastIndex = 0;
  while (ARGUMENT.lastIndex < bytes.length) {
    const match = ARGUMENT.exec(bytes);
    if (!match) return undefined;
    const [, bare = '', doubleQuoted = '', singleQuoted = ''] = match;
    argv.push(bare + unescaped(doubleQuoted) + singleQuoted.replaceAll("\\'", "'"));
  }
  return argv;
}

function unescaped(text: string): Bytes {
  return text.replace(/\\(?:x([\da-fA-F]{2})|(.))/gs, (_, hex: string | undefined, character: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPED[character] ?? character),
  );
}

function quoted(bytes: Bytes): string {
  const escaped = bytes.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  return `"${display(escaped.replaceAll('\t', '\\t'))}"`;
}

/** Typed back, it gives the same arguments: `\xff` is a byte only inside quotes. */
export function formatCommand(argv: Argv): string {
  const isBare = (argument: Bytes): boolean =>
    /^[^\s"']+$/.test(display(argument)) && fromText(display(argument)) === argument;
  return argv.map((argument) => (isBare(argument) ? display(argument) : quoted(argument))).join(' ');
}

/** The lines that redis-cli prints for the reply to a command. */
export function formatAnswer(argv: Argv, reply: Reply): string[] {
  const isReport = typeof reply === 'string' && REPORT_COMMANDS.test(argv.slice(0, 2).join(' '));
  return isReport ? display(reply).trimEnd().split(/\r?\n/) : formatReply(reply);
}

export function formatReply(reply: Reply): string[] {
  if (typeof reply === 'string') return [quoted(reply)];
  if (typeof reply === 'number' || typeof reply === 'bigint') return [`(integer) ${reply}`];
  if (isError(reply)) return [`(error) ${display(reply.error)}`];
  if (isStatus(reply)) return [display(reply.status)];
  if (!isArray(reply)) return ['(nil)'];
  if (reply.length === 0) return ['(empty array)'];
  return reply.flatMap((item, index) => {
    const label = `${String(index + 1).padStart(String(reply.length).length)}) `;
    return formatReply(item).map((line, row) => (row === 0 ? label : ' '.repeat(label.length)) + line);
  });
}
