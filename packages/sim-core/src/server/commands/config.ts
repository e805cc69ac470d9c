import { type Argv, CommandError, OK, type Reply } from '../../resp/reply.ts';
import { matchesGlob } from '../../store/glob.ts';
import { argumentPairs, type Call, type Command } from '../command.ts';
import { CONFIG_NAMES, type Config, configProblem, readSetting, settingName, writeSetting } from '../config.ts';

function configGet({ server }: Call, argv: Argv): Reply {
  const spellings = argv
    .slice(2)
    .flatMap((pattern) =>
      settingName(pattern) ? [pattern] : CONFIG_NAMES.filter((name) => matchesGlob(pattern.toLowerCase(), name)),
    );
  return [...new Set(spellings)].flatMap((spelling) => {
    const name = settingName(spelling);
    return name ? [spelling, readSetting(server.config, name)] : [];
  });
}

/** Sets all or none. */
function configSet({ server }: Call, argv: Argv): Reply {
  const pairs = argumentPairs(argv, 2);
  const seen = new Set<keyof Config>();
  for (const [spelling, value] of pairs) {
    const name = settingName(spelling);
    if (!name) throw new CommandError(`ERR Unknown option or number of arguments for CONFIG SET - '${spelling}'`);
    const problem = seen.has(name) ? 'duplicate parameter' : configProblem(name, value);
    if (problem)
      throw new CommandError(`ERR CONFIG SET failed (possibly related to argument '${spelling}') - ${problem}`);
    seen.add(name);
  }
  for (const [spelling, value] of pairs) writeSetting(server.config, spelling, value);
  for (const name of seen) for (const hook of server.hooks.configured) hook(name);
  return OK;
}

export const CONFIG_COMMANDS: readonly Command[] = [
  { name: 'config|get', arity: -3, syntax: 'parameter [parameter ...]', flags: ['noscript', 'stale'], run: configGet },
  {
    name: 'config|set',
    arity: -4,
    syntax: 'parameter value [parameter value ...]',
    flags: ['noscript', 'stale'],
    run: configSet,
  },
];
