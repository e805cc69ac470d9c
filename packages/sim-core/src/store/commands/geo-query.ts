/** The arguments of GEOSEARCH, and of the GEORADIUS commands that it replaced. */
import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError } from '../../resp/reply.ts';
import { eachOption, parseInteger, syntaxError } from '../arguments.ts';
import { parseDouble } from '../double.ts';
import type { Shape } from '../geo/area.ts';
import type { Position } from '../geo/geohash.ts';
import type { SortedSetValue } from '../types/sorted-set.ts';
import { locate, parsePosition, parseUnit } from './geo.ts';

export interface GeoForm {
  /** What comes first in a GEORADIUS command, before the radius. GEOSEARCH has options for both. */
  around?: 'position' | 'member';
  stores: boolean;
}

export interface GeoQuery {
  /** Absent only if the key is missing. */
  center?: Position | undefined;
  shape?: Shape;
  /** The options that are one word. */
  flags: Set<string>;
  order?: 'ASC' | 'DESC';
  count?: number;
  targetKey?: Bytes;
  storesDistances?: boolean;
}

export const DETAILS = ['WITHDIST', 'WITHHASH', 'WITHCOORD'];

export function parseGeoQuery(argv: Argv, form: GeoForm, places: SortedSetValue): GeoQuery {
  const [command = '', firstKey = '', ...rest] = argv;
  const query: GeoQuery = { flags: new Set() };
  const isSearch = form.around === undefined;
  if (form.around === 'position') {
    query.center = parsePosition(rest.splice(0, 2));
    query.shape = parseCircle(rest.splice(0, 2));
  } else if (form.around === 'member') {
    const [member = '', ...circle] = rest.splice(0, 3);
    query.center = findCenter(places, member);
    if (query.center) query.shape = parseCircle(circle);
  } else if (form.stores) {
    query.targetKey = firstKey;
    rest.shift();
  }

  const seen = new Set<string>();
  for (const [name, take] of eachOption(rest)) {
    seen.add(name);
    if (name === 'ANY' || DETAILS.includes(name)) query.flags.add(name);
    else if (name === 'ASC' || name === 'DESC') query.order = name;
    else if (name === 'COUNT') query.count = parseCount(take());
    else if (form.stores && (name === 'STOREDIST' || (name === 'STORE' && !isSearch))) {
      if (!isSearch) query.targetKey = take();
      query.storesDistances = name === 'STOREDIST';
    } else if (!isSearch) throw syntaxError();
    else if (name === 'FROMMEMBER' && !seen.has('FROMLONLAT')) query.center = findCenter(places, take());
    else if (name === 'FROMLONLAT' && !seen.has('FROMMEMBER')) query.center = parsePosition([take(), take()]);
    else if (name === 'BYRADIUS' && !seen.has('BYBOX')) query.shape = parseCircle([take(), take()]);
    else if (name === 'BYBOX' && !seen.has('BYRADIUS')) query.shape = parseBox([take(), take(), take()]);
    else throw syntaxError();
  }

  if (query.targetKey !== undefined && DETAILS.some((name) => seen.has(name))) {
    const subject = isSearch ? 'GEOSEARCHSTORE' : 'STORE option in GEORADIUS';
    throw new CommandError(`ERR ${subject} is not compatible with WITHDIST, WITHHASH and WITHCOORD options`);
  }
  if (isSearch && !seen.has('FROMMEMBER') && !seen.has('FROMLONLAT')) {
    throw new CommandError(`ERR exactly one of FROMMEMBER or FROMLONLAT can be specified for ${command}`);
  }
  if (isSearch && !query.shape) {
    throw new CommandError(`ERR exactly one of BYRADIUS and BYBOX can be specified for ${command}`);
  }
  if (seen.has('ANY') && !query.count) throw new CommandError('ERR the ANY argument requires COUNT argument');
  return query;
}

function findCenter(places: SortedSetValue, member: Bytes): Position | undefined {
  const center = locate(places, member);
  if (!center && places.size > 0) throw new CommandError('ERR could not decode requested zset member');
  return center;
}

function parseCount(text: Bytes): number {
  const count = parseInteger(text);
  if (count <= 0) throw new CommandError('ERR COUNT must be > 0');
  return count;
}

function parseCircle([radiusText = '', unit = '']: Argv): Shape {
  const radius = parseDouble(radiusText, 'ERR need numeric radius');
  if (radius < 0) throw new CommandError('ERR radius cannot be negative');
  return { radius, metersPerUnit: parseUnit(unit) };
}

function parseBox([widthText = '', heightText = '', unit = '']: Argv): Shape {
  const width = parseDouble(widthText, 'ERR need numeric width');
  const height = parseDouble(heightText, 'ERR need numeric height');
  if (width < 0 || height < 0) throw new CommandError('ERR height or width cannot be negative');
  return { width, height, metersPerUnit: parseUnit(unit) };
}
