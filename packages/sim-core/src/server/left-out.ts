/** What Redis 7.0 has and the simulator does not, by command or by container. */
const LEFT_OUT: Record<string, string> = {
  '': `xack xadd xautoclaim xclaim xdel xgroup xinfo xlen xpending xrange xread xreadgroup xrevrange xsetid xtrim
    acl bgrewriteaof debug failover fcall fcall_ro function latency lolwut memory module monitor pfdebug pfselftest
    shutdown slowlog sync`,
  client: 'caching getredir tracking trackinginfo',
  cluster: 'flushslots links reset saveconfig',
  command: 'getkeysandflags',
  memory: 'doctor malloc-stats purge stats',
  script: 'debug',
  sentinel: 'config debug flushconfig info-cache monitor pending-scripts remove simulate-failure',
};

/** Follows Redis's own error, so that a learner does not take the command for a misspelling. */
export function leftOutNote(name: string, container = ''): string {
  const isLeftOut = LEFT_OUT[container]?.split(/\s+/).includes(name.toLowerCase());
  return isLeftOut
    ? ` (Redis has ${`${container} ${name}`.trim().toUpperCase()}, but this simulator leaves it out)`
    : '';
}
