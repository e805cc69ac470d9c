import type { Random } from '../../../../packages/sim-core/src/kernel/random.ts';
import type { Family } from '../family.ts';
import { pick } from '../pools.ts';

/** A city, the date line, the far north and south, and where all four quarters of the map meet. */
const REGIONS = [
  [13.4, 38.1],
  [179.9, -17],
  [-40, 83],
  [100, -70],
  [0, 0],
] as const;

function somewhere(random: Random): string[] {
  const spreadDegrees = pick(random, [0.001, 0.1, 2, 2, 40]);
  const [longitude = 0, latitude = 0] = pick(random, REGIONS).map(
    (at) => at + (random.fraction() - 0.5) * spreadDegrees,
  );
  return [longitude > 180 ? longitude - 360 : longitude, Math.min(latitude, 85)].map((degrees) => degrees.toFixed(6));
}

// These keys are not shared: another family's scores would be places at equal distances, whose order COUNT leaves open.
export default {
  shapes: `
    GEOADD places place*30 | GEOADD places flag*2 place*2 | GEOADD places edge edge name | GEOADD places flag flag flag
    GEOADD places position name edge | GEOPOS places name*3 | GEOHASH places name*3 | GEOPOS key | GEOHASH missing name
    GEODIST places name name unit? | GEODIST places name name unit unit | GEODIST missing name name
    GEOSEARCH source from by option? option? option? | GEOSEARCH places from by WITHDIST WITHHASH WITHCOORD
    GEOSEARCH places from by | GEOSEARCH source part part part option? | GEOSEARCHSTORE found source from by option?
    GEOSEARCHSTORE distances places from by STOREDIST | ZCARD distances | ZRANGE found 0 -1 WITHSCORES
    radius source position size unit option? option? keep? | byMember source name size unit option? option? keep?
    ZREM places name*9 | ZRANGE places 0 -1 WITHSCORES | SET text value`,
  words: {
    places: ['places:1', 'places:2'],
    source: ['places:1', 'places:1', 'places:2', 'places:2', 'missing', 'text'],
    name: (random) => `p${random.below(150)}`,
    position: somewhere,
    edge: ['180', '-180', '85.05112878', '-85.05112878', '86', '181', '-0', 'x', 'inf', '1e30'],
    flag: ['NX', 'XX', 'ch'],
    unit: ['m', 'km', 'km', 'KM', 'km', 'mi', 'mi', 'ft', 'yd'],
    size: ['0', '1', '8', '50', '50', '120', '300', '900', '2500', '6000', '30000', 'inf', '-1', 'x'],
    radius: ['GEORADIUS', 'GEORADIUS', 'GEORADIUS_RO'],
    byMember: ['GEORADIUSBYMEMBER', 'GEORADIUSBYMEMBER', 'GEORADIUSBYMEMBER_RO'],
  },
  phrases: {
    place: ['position name'],
    from: ['FROMMEMBER name', 'FROMLONLAT position', 'FROMLONLAT position', 'FROMLONLAT edge edge'],
    by: ['BYRADIUS size unit', 'BYBOX size size unit'],
    part: ['from', 'by', 'COUNT 2 ANY'],
    option: [
      'ASC',
      'DESC',
      'WITHDIST',
      'WITHHASH',
      'WITHCOORD',
      'COUNT 3',
      'COUNT 4 ANY',
      'COUNT index',
      'ANY',
      'COUNT',
    ],
    keep: ['STORE found', 'STOREDIST distances', 'STORE'],
  },
  configs: [{}, { 'zset-max-listpack-entries': '8' }],
} satisfies Family;
