import { InvalidArgumentError } from './errors.ts';
import { type Endpoints, parseUrls } from './url.ts';
import { type Rule, TEXT } from './validation.ts';

interface Forms {
  single: { url: string };
  cluster: { cluster: readonly string[] };
  replicated: { master: string; replicas?: readonly string[] };
  sentinel: {
    sentinels: readonly string[];
    masterName: string;
    /** Goes with `sentinelPassword`. */
    sentinelUsername?: string;
    /** For Sentinels whose password is not the one in the URLs. An empty string means that they have none. */
    sentinelPassword?: string;
  };
}

type Name = { [Kind in keyof Forms]: keyof Forms[Kind] }[keyof Forms];

/** Where the servers are. URLs are `redis[s]://[[user]:password@]host[:port][/db]`. */
export type DeploymentOptions = {
  [Kind in keyof Forms]: Forms[Kind] & { [Other in Exclude<Name, keyof Forms[Kind]>]?: undefined };
}[keyof Forms];

export type Deployment =
  | { kind: 'single' | 'cluster' | 'replicated'; endpoints: Endpoints }
  | { kind: 'sentinel'; endpoints: Endpoints; sentinelEndpoints: Endpoints; masterName: string };

const isUrlList = (value: unknown): value is string[] => Array.isArray(value) && value.every(TEXT.accepts);
const SOME_URLS: Rule = {
  expected: 'a list of one or more URLs',
  accepts: (value) => isUrlList(value) && value.length > 0,
};

export const DEPLOYMENT_RULES: Record<Name, Rule> = {
  url: TEXT,
  cluster: SOME_URLS,
  master: TEXT,
  replicas: { expected: 'a list of URLs', accepts: isUrlList },
  sentinels: SOME_URLS,
  masterName: TEXT,
  sentinelUsername: TEXT,
  sentinelPassword: { expected: 'a string', accepts: (value) => typeof value === 'string' },
};

const NEEDS: readonly [Name, Name][] = [
  ['replicas', 'master'],
  ['sentinels', 'masterName'],
  ['masterName', 'sentinels'],
  ['sentinelPassword', 'sentinels'],
  ['sentinelUsername', 'sentinelPassword'],
];

export function parseDeployment(options: DeploymentOptions): Deployment {
  const forms = [options.url, options.cluster, options.sentinels, options.master];
  if (forms.filter((form) => form !== undefined).length !== 1) {
    throw new InvalidArgumentError('Give exactly one of url, cluster, sentinels and master');
  }
  for (const [name, needed] of NEEDS) {
    if (options[name] !== undefined && options[needed] === undefined) {
      throw new InvalidArgumentError(`The ${name} option needs ${needed}`);
    }
  }
  if (options.url !== undefined) return { kind: 'single', endpoints: parseUrls([options.url]) };
  if (options.master !== undefined) {
    return { kind: 'replicated', endpoints: parseUrls([options.master, ...(options.replicas ?? [])]) };
  }
  if (options.cluster !== undefined) {
    const endpoints = parseUrls(options.cluster);
    if (endpoints.database !== 0) throw new InvalidArgumentError('A cluster has only database 0');
    return { kind: 'cluster', endpoints };
  }
  const { sentinels, masterName, sentinelUsername: username = '', sentinelPassword: password } = options;
  const endpoints = parseUrls(sentinels);
  const sentinelEndpoints = { ...endpoints, database: 0, ...(password !== undefined && { username, password }) };
  return { kind: 'sentinel', endpoints, sentinelEndpoints, masterName };
}
