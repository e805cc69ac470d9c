title: Memory against its limit, and who was evicted
about: A node's memory against `maxmemory`, and its keys with their reads and idle time, evicted and refused ones too. Takes `node`
empty: No node has a maxmemory yet.
used: "{{used}} bytes used · maxmemory {{max}}"
idle: "{{seconds}} s"
idle-ttl: "{{seconds}} s · TTL"
evicted: evicted
refused: refused
legend: Oldest first. × counts reads; the seconds are idle time.
