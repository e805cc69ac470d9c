import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { matchesGlob } from '../../store/glob.ts';
import { argumentPairs, type Call, type Command } from '../command.ts';
import { CONFIG_NAMES, type Config, configProblem, readSetting, settingName, writeSetting } from '../config.ts';
import type { Server } from '../server.ts';

/** What tools ask about that the topology decides. */
function fixedSettings({ options: { ip, port, mode }, databases }: Server): Map<string, string> {
  return new Map(
    Object.entries({
      bind: ip,
      port: String(port),
      databases: String(databases.count),
      'cluster-enabled': mode === 'cluster' ? 'yes' : 'no',
    }),
  );
}

function configGet({ server }: Call, argv: Argv): TypedReply {
  const fixed = fixedSettings(server);
  const read = (spelling: string): string | undefined => {
    const name = settingName(spelling);
    return name ? readSetting(server.config, name) : fixed.get(spelling.toLowerCase());
  };
  const matching = (pattern: string): string[] =>
    [...CONFIG_NAMES, ...fixed.keys()].filter((name) => matchesGlob(pattern.toLowerCase(), name));
  const spellings = argv.slice(2).flatMap((pattern) => (read(pattern) === undefined ? matching(pattern) : pattern));
  return { map: [...new Set(spellings)].flatMap((spelling) => [spelling, read(spelling) ?? null]) };
}

function resetStats({ server }: Call): Reply {
  server.stats.reset();
  for (const hook of server.hooks.statsReset) hook();
  return OK;
}

/** Sets all or none. */
function configSet({ server }: Call, argv: Argv): Reply {
  const pairs = argumentPairs(argv, 2);
  const seen = new Set<keyof Config>();
  for (const [spelling, value] of pairs) {
    const name = settingName(spelling);
    const failure = (problem: string): CommandError =>
      new CommandError(`ERR CONFIG SET failed (possibly related to argument '${spelling}') - ${problem}`);
    if (name === 'databases' || fixedSettings(server).has(spelling.toLowerCase()))
      throw failure("can't set immutable config");
    if (!name) throw new CommandError(`ERR Unknown option or number of arguments for CONFIG SET - '${spelling}'`);
    const problem = seen.has(name) ? 'duplicate parameter' : configProblem(name, value);
    if (problem) throw failure(problem);
    seen.add(name);
  }
  for (const [spelling, value] of pairs) writeSetting(server.config, spelling, value);
  for (const name of seen) for (const hook of server.hooks.configured) hook(name);
  return OK;
}

export const CONFIG_COMMANDS: readonly Command[] = [
  { name: 'config|resetstat', arity: 2, syntax: '', flags: ['noscript', 'stale'], run: resetStats },
  { name: 'config|get', arity: -3, syntax: 'parameter [parameter ...]', flags: ['noscript', 'stale'], run: configGet },
  {
    name: 'config|set',
    arity: -4,
    syntax: 'parameter value [parameter value ...]',
    flags: ['noscript', 'stale'],
    run: configSet,
  },
];
