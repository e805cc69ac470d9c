import { splitCommand } from '@slotscope/sim-core/view';

/** `127.0.0.1:7000>`, `redis>`, `app1>`, with a database or a mode before the `>`; or a shell's `$`. */
const PROMPT = /^(?:(?:not connected|[\w.:-]*)(?:\[\d+\])?(?:\([\w ]+\))?>|\$(?=\s))\s*/;
const REDIS_CLI = /^redis-cli((?:\s+(?:-[hp]\s+\S+|-c|--(?:no-)?raw))*)(?:\s+|$)/;

export interface TypedCommand {
  command: string;
  /** From `redis-cli -p`. */
  port?: string;
}

export function withoutPrompt(line: string): TypedCommand {
  const bare = line.trimStart().replace(PROMPT, '');
  const [call = '', options = ''] = REDIS_CLI.exec(bare) ?? [];
  return { command: bare.slice(call.length), port: /-p\s+(\S+)/.exec(options)?.[1] };
}

/**
 * One command for each line, but a quoted argument may span lines. In a pasted session, the lines with no prompt are
 * replies. Undefined if a quote is left open.
 */
export function readInput(text: string): TypedCommand[] | undefined {
  const lines = text.split(/\r?\n/);
  const hasPrompt = (line: string): boolean => PROMPT.test(line.trimStart());
  const isSession = hasPrompt(text);
  const commands: TypedCommand[] = [];
  let open: TypedCommand | undefined;
  for (const line of lines) {
    if (!open && isSession && !hasPrompt(line)) continue;
    open = open ? { ...open, command: `${open.command}\n${line}` } : withoutPrompt(line);
    const argv = splitCommand(open.command);
    if (!argv) continue;
    if (argv.length > 0) commands.push({ ...open, command: open.command.trim() });
    open = undefined;
  }
  return open ? undefined : commands;
}
