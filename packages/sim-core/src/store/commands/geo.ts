import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, CommandError, NIL_ARRAY } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { syntaxError } from '../arguments.ts';
import { growing, reading, type StoreCommand, type StoreContext } from '../command.ts';
import { parseDouble, toFixedText } from '../double.ts';
import { distanceMeters } from '../geo/area.ts';
import { MAX_LATITUDE, MAX_LONGITUDE, type Position, positionOf, toGeohash, toGeohashText } from '../geo/geohash.ts';
import type { SortedSetValue } from '../types/sorted-set.ts';
import { readSorted, takeFlags, zadd } from './sorted-sets.ts';

const METERS_PER_UNIT = new Map([
  ['m', 1],
  ['km', 1000],
  ['ft', 0.3048],
  ['mi', 1609.34],
]);

export function parseUnit(text: Bytes): number {
  const meters = METERS_PER_UNIT.get(text.toLowerCase());
  if (meters === undefined) throw new CommandError('ERR unsupported unit provided. please use M, KM, FT, MI');
  return meters;
}

export function parsePosition([longitudeText = '', latitudeText = '']: Argv): Position {
  const [longitude, latitude] = [parseDouble(longitudeText), parseDouble(latitudeText)];
  if (Math.abs(longitude) > MAX_LONGITUDE || Math.abs(latitude) > MAX_LATITUDE) {
    throw new CommandError(
      `ERR invalid longitude,latitude pair ${toFixedText(longitude, 6)},${toFixedText(latitude, 6)}`,
    );
  }
  return { longitude, latitude };
}

export function locate(places: SortedSetValue, member: Bytes): Position | undefined {
  const score = places.scoreOf(member);
  return score === undefined ? undefined : positionOf(score);
}

export const distanceReply = (distance: number): Bytes => toFixedText(distance, 4);

export function positionReply({ longitude, latitude }: Position): TypedReply {
  return [longitude, latitude].map((degrees) => ({ double: toFixedText(degrees, 17).replace(/\.?0*$/, '') }));
}

/** Runs, and replicates, as ZADD with each position's geohash for a score. */
function geoadd(context: StoreContext, [, key = '', ...rest]: Argv): TypedReply {
  const [flags, items] = takeFlags(rest, ['NX', 'XX', 'CH']);
  if (items.length % 3 !== 0 || (flags.has('NX') && flags.has('XX'))) throw syntaxError();
  const argv = ['zadd', key, ...rest.slice(0, rest.length - items.length)];
  for (let i = 0; i < items.length; i += 3) {
    argv.push(String(toGeohash(parsePosition(items.slice(i, i + 2)))), items[i + 2] ?? '');
  }
  return zadd(context, argv);
}

function geodist(context: StoreContext, argv: Argv): TypedReply {
  const [, key = '', first = '', second = '', unit = 'm'] = argv;
  if (argv.length > 5) throw syntaxError();
  const metersPerUnit = parseUnit(unit);
  const places = readSorted(context, key);
  const [from, to] = [locate(places, first), locate(places, second)];
  return from && to ? distanceReply(distanceMeters(from, to) / metersPerUnit) : null;
}

function describing(name: string, describe: (position: Position) => TypedReply, missing: TypedReply): StoreCommand {
  return reading(name, -2, 'key [member ...]', (context, [, key = '', ...members]) => {
    const places = readSorted(context, key);
    return members.map((member) => locate(places, member)).map((position) => (position ? describe(position) : missing));
  });
}

export const GEO_COMMANDS: readonly StoreCommand[] = [
  growing('geoadd', -5, 'key [NX|XX] [CH] longitude latitude member [longitude latitude member ...]', geoadd),
  reading('geodist', -4, 'key member1 member2 [M|KM|FT|MI]', geodist),
  describing('geohash', toGeohashText, null),
  describing('geopos', positionReply, NIL_ARRAY),
];
