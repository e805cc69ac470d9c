import type { Bytes } from '../../resp/bytes.ts';
import { type Argv, integerReply } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { firstTwoKeys, growing, reading, type StoreCommand } from '../command.ts';
import { cellsCovering, distanceWithinMeters, type Shape } from '../geo/area.ts';
import { type Position, positionOf, scoresOf } from '../geo/geohash.ts';
import { SortedSetValue } from '../types/sorted-set.ts';
import { ofType } from '../value.ts';
import { distanceReply, positionReply } from './geo.ts';
import { DETAILS, type GeoForm, type GeoQuery, parseGeoQuery } from './geo-query.ts';
import { storeResult } from './write-back.ts';

interface Match {
  member: Bytes;
  score: number;
  meters: number;
}

const UNIT = '<M|KM|FT|MI>';
const ORDER = '[ASC|DESC] [COUNT count [ANY]]';
const WITH = '[WITHCOORD] [WITHDIST] [WITHHASH]';
const STORE = '[STORE key|STOREDIST key]';
const AROUND_POSITION = `key longitude latitude radius ${UNIT} ${WITH} ${ORDER}`;
const AROUND_MEMBER = `key member radius ${UNIT} ${WITH} ${ORDER}`;
const SEARCH = `<FROMMEMBER member|FROMLONLAT longitude latitude> <BYRADIUS radius ${UNIT}|BYBOX width height ${UNIT}> ${ORDER}`;

/** Measures only the members in the cells around the centre, each of which is one range of scores. */
function findWithin(places: SortedSetValue, center: Position, shape: Shape, limit = Infinity): Match[] {
  const matches: Match[] = [];
  const countBelow = (bound: number): number => places.countBefore((_, score) => score < bound);
  for (const { first, end } of cellsCovering(center, shape).map(scoresOf)) {
    for (const [member, score] of places.slice([countBelow(first), countBelow(end)])) {
      const meters = distanceWithinMeters(center, shape, positionOf(score));
      if (meters !== undefined && matches.push({ member, score, meters }) === limit) return matches;
    }
  }
  return matches;
}

function search(places: SortedSetValue, { center, shape, flags, count, order }: GeoQuery): Match[] {
  if (!center || !shape) return [];
  const matches = findWithin(places, center, shape, flags.has('ANY') ? count : undefined);
  // COUNT alone asks for the nearest.
  if (order || (count && !flags.has('ANY'))) {
    matches.sort((left, right) => (order === 'DESC' ? right.meters - left.meters : left.meters - right.meters));
  }
  return matches.slice(0, count);
}

function searching(form: GeoForm): StoreCommand['run'] {
  return (context, argv): TypedReply => {
    const key = argv[form.stores && !form.around ? 2 : 1] ?? '';
    const places = ofType('zset', context.keyspace.read(key)) ?? new SortedSetValue();
    const query = parseGeoQuery(argv, form, places);
    const { flags, targetKey, shape, storesDistances } = query;
    const matches = search(places, query);
    const inUnit = (meters: number): number => meters / (shape?.metersPerUnit ?? 1);
    if (targetKey !== undefined) {
      const entries = matches.map(
        ({ member, score, meters }) => [member, storesDistances ? inUnit(meters) : score] as const,
      );
      const event = form.around ? 'georadiusstore' : 'geosearchstore';
      return storeResult(context, targetKey, SortedSetValue.from(entries, context.settings), event, argv);
    }
    if (!DETAILS.some((name) => flags.has(name))) return matches.map(({ member }) => member);
    return matches.map(({ member, score, meters }) => [
      member,
      ...(flags.has('WITHDIST') ? [distanceReply(inUnit(meters))] : []),
      ...(flags.has('WITHHASH') ? [integerReply(BigInt(Math.trunc(score)))] : []),
      ...(flags.has('WITHCOORD') ? [positionReply(positionOf(score))] : []),
    ]);
  };
}

/** The key that is searched, and the last one that STORE or STOREDIST names. */
function radiusKeys(argv: Argv): Argv {
  let target: Argv = [];
  for (let i = 5; i + 1 < argv.length; i++) {
    if (/^store(?:dist)?$/i.test(argv[i] ?? '')) target = argv.slice(++i, i + 1);
  }
  return [...argv.slice(1, 2), ...target];
}

function radiusRows(name: string, arity: number, syntax: string, around: 'position' | 'member'): StoreCommand[] {
  return [
    growing(name, arity, `${syntax} ${STORE}`, searching({ around, stores: true }), radiusKeys),
    reading(`${name}_ro`, arity, syntax, searching({ around, stores: false })),
  ];
}

export const GEO_SEARCH_COMMANDS: readonly StoreCommand[] = [
  ...radiusRows('georadius', -6, AROUND_POSITION, 'position'),
  ...radiusRows('georadiusbymember', -5, AROUND_MEMBER, 'member'),
  reading('geosearch', -7, `key ${SEARCH} ${WITH}`, searching({ stores: false })),
  growing(
    'geosearchstore',
    -8,
    `destination-key source-key ${SEARCH} [STOREDIST]`,
    searching({ stores: true }),
    firstTwoKeys,
  ),
];
