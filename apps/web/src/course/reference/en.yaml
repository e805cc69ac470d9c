lesson: Lesson {{number}}
glossary:
  title: Glossary
  search: Search in English or Chinese
  found: "{{found}} of {{of}} terms"
  none: No term matches. Try a shorter word.
  columns: [English, 中文, Meaning, See it]
  figure: Figure
locks:
  title: "The locks compared"
  lead: "Each fixes a flaw of another, and has a flaw of its own. None can stop a paused holder from acting late: only a store that checks a token can."
  note: "With no fixed lease, Redisson's locks last 30 s and the watchdog renews them. Any lock on one master can be lost in a failover (lesson 27)."
  columns: ["Lock", "In Redis", "Re-entry", "Waiters", "If the holder crashes", "Watch out for"]
  rows:
    - ["`SETNX`, then `EXPIRE`", "A string", "No", "Poll", "Held for ever, if it crashes between the two", "Two commands are not atomic"]
    - ["`SET NX PX`", "A string with a TTL", "No", "Poll", "Free when the lease ends", "A late `DEL` removes another's lock"]
    - ["`SET NX PX`, unlocked in Lua", "The same, with a unique value", "No", "Poll", "Free when the lease ends", "Work can outlast the lease"]
    - ["RLock", "A hash of owner → count", "Yes", "Woken by pub/sub, in no order", "Free within 30 s", "A forgotten unlock is renewed while the client lives"]
    - ["Spin lock", "The same hash", "Yes", "Poll, backing off to 128 ms", "Free within 30 s", "More commands, and a slower handover"]
    - ["Fair lock", "The hash, a list and a sorted set", "Yes", "In order of arrival", "Free within 30 s", "A dead waiter blocks the queue: by default 5 min or more in Java, 5 s in redisson-ts"]
    - ["Read-write lock", "A hash with a mode, and a key per read hold", "Yes, but no upgrade to write", "Woken by pub/sub", "Its hold expires within 30 s", "Readers can starve a writer"]
    - ["MultiLock", "Its members' keys", "As its members", "Give back what they took, and retry", "Each member expires", "It is not atomic"]
    - ["Semaphore", "A count of permits", "No: permits have no owner", "Woken by pub/sub", "The permit is lost, unless it is expirable", "Anyone can release"]
    - ["Fenced lock", "The hash and a counter", "Yes, with a new token", "Woken by pub/sub", "Free within 30 s", "The store must check the token; a failover can repeat one"]
    - ["RedLock", "A lock on each of N independent masters", "As its members", "Retry for a majority", "Each member expires", "A clock jump or an empty restart; deprecated in Java Redisson"]
clients:
  title: "Redisson beside Jedis and Lettuce"
  lead: "Jedis and Lettuce give you Redis's commands. Redisson gives you objects, such as locks, that are built from them."
  note: "From the source and documents of Jedis 8, Lettuce 7 and Redisson 4.7. The apps in these lessons run redisson-ts, a TypeScript client with Redisson's keys and messages."
  columns: ["Aspect", "Jedis", "Lettuce", "Redisson"]
  rows:
    - ["You call", "Commands", "Commands", "Objects: `RLock`, `RMap`, `RQueue`"]
    - ["Network", "Blocking sockets", "Netty", "Netty"]
    - ["API styles", "Synchronous", "Synchronous, asynchronous, reactive", "Synchronous, asynchronous, reactive, RxJava"]
    - ["Threads", "Each borrows a connection from a pool", "Share one connection, except for blocking commands and transactions", "Share one client, with a pool for each node"]
    - ["Cluster and Sentinel", "Both", "Both", "Both"]
    - ["Slot map refreshed", "On MOVED or a failed connection; on a timer if asked", "On redirects and reconnects, by default since 7.0; on a timer if asked", "Every 5 s"]
    - ["Reads go by default to", "The master", "The master", "Replicas, so they can be stale"]
    - ["Locks", "Write your own", "Write your own", "Built in, with a watchdog"]
    - ["With Spring Boot", "Can replace the default", "The Redis starter's default", "Has its own starter"]
    - ["Choose it for", "Plain commands in blocking code", "Many concurrent commands on few connections", "Locks, synchronizers and shared collections"]
