title: Memory against its limit
about: A node's memory against `maxmemory`, and its keys with their reads and idle time, evicted and refused ones too. Takes `node`
empty: No node has a maxmemory yet.
used: "{{used}} bytes used · maxmemory {{max}}"
idle: idle {{seconds}} s ∞
idle-ttl: idle {{seconds}} s
evicted: evicted
refused: refused
legend: Oldest first. × counts reads; ∞ marks a key with no TTL.
