title: Keys with a TTL
about: A node's keys that have a TTL, which are past their time but still in memory, and what deleted each and how late. Takes `node`
empty: No key has a TTL yet.
live: Live
overdue: Expired, still in memory
lazy: Deleted on access
swept: Deleted by the sweep
time:
  live: "{{time}} left"
  overdue: "{{time}} over, still here"
  lazy: deleted {{time}} late
  swept: swept {{time}} late
