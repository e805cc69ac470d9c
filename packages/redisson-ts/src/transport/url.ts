import { InvalidArgumentError } from './errors.ts';

/** What holds for every node of a deployment. */
interface Access {
  tls: boolean;
  username: string;
  password: string;
  database: number;
}

export interface Endpoints extends Access {
  /** Each is `host:port`, with an IPv6 host unbracketed as Redis writes it. */
  addresses: readonly string[];
}

const DEFAULT_PORT = '6379';

function refuse(problem: string): never {
  // The URL itself stays out of the message: it may hold a password.
  throw new InvalidArgumentError(`A URL ${problem}. The form is redis[s]://[[user]:password@]host[:port][/db]`);
}

function decodeCredential(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return refuse('has a stray % in its user or password (write it as %25)');
  }
}

function parseUrl(text: string): { address: string; access: Access } {
  if (!URL.canParse(text)) refuse('is malformed');
  const url = new URL(text);
  if (url.protocol !== 'redis:' && url.protocol !== 'rediss:') refuse('must start with redis:// or rediss://');
  if (url.hostname === '') refuse('has no host');
  if (url.search !== '' || url.hash !== '') refuse('cannot have a query or a fragment');
  if (!/^(\/\d{0,9})?$/.test(url.pathname)) refuse('has a path that is not a database number');
  return {
    address: `${url.hostname.replace(/^\[|\]$/g, '')}:${url.port || DEFAULT_PORT}`,
    access: {
      tls: url.protocol === 'rediss:',
      username: decodeCredential(url.username),
      password: decodeCredential(url.password),
      database: Number(url.pathname.slice(1)),
    },
  };
}

export function parseUrls(urls: readonly string[]): Endpoints {
  const parsed = urls.map(parseUrl);
  const accesses = parsed.map(({ access }) => access);
  if (new Set(accesses.map((access) => JSON.stringify(access))).size > 1) {
    throw new InvalidArgumentError('All URLs must have the same scheme, user, password and database');
  }
  return { ...(accesses[0] as Access), addresses: parsed.map(({ address }) => address) };
}

export function splitAddress(address: string): { host: string; port: number } {
  const colon = address.lastIndexOf(':');
  return { host: address.slice(0, colon), port: Number(address.slice(colon + 1)) };
}
