field:
  number: Type a number from {{min}} to {{max}}, with at most three decimals.
  whole: Type a whole number from {{min}} to {{max}}.
act:
  failed: "“{{step}}” failed: {{error}}"
  apps: Lock and traffic
  app: App
  lock: Lock name
  lock-needed: Give the lock a name.
  hold: Hold for
  lease: Lease
  watchdog: watchdog
  wait: Wait up to
  for-ever: for ever
  carry-on: Carry on if the lock is lost
  take-lock: Take the lock
  start-traffic: Start traffic
  stop-traffic: Stop traffic
  traffic-hint: Ten GETs and SETs a second, over 100 keys
  host: Break a host
  target: Target
  for: Faults last
  until-undone: until undone
  crash: Crash
  crash-hint: Kills the process, as kill -9 does
  freeze: Freeze
  freeze-hint: A frozen process is stopped but not killed, as in a long GC pause
  thaw: Thaw
  restart: Restart
  restart-empty: Restart empty
  restart-empty-hint: Restarts the node with its disk lost
  skew: Skew its clock
  skew-by: Clock jump
  ahead: "{{time}} ahead"
  back: "{{time}} back"
  link: Break a link from {{host}}
  peer: Other end
  cut: Cut
  cut-one-way: Cut one way
  cut-one-way-hint: Nothing from {{from}} reaches {{to}}, but the way back stays open
  slow: Slow
  latency: Latency of the slow link
  heal: Heal
  heal-all: Heal all
  partition: Partition
  cut-off: Cut these off from the rest
  add: Add a host
  add-master: New master
  add-replica: Replica of {{master}}
  add-app: New app
  move-slots: Move slots
  slots: Slot or range
  slots-needed: Type a slot from 0 to {{last}}, or a range such as 100-200.
  to: To master
  move: Move
  move-hint: One slot moves stage by stage, a second apart. A range, such as 100-200, moves at once.
  no-taker: No other running master can take these slots.
setup:
  topology: Topology
  kind: Kind of topology
  kinds: { cluster: Cluster, sentinel: Sentinel, replication: Master and replicas, standalone: One node, independent: Independent nodes }
  kind-hint:
    cluster: Masters share the 16384 slots, and vote on failovers.
    sentinel: Sentinels watch one master, and replace it if it fails.
    replication: Replicas copy one master. Nobody replaces it if it fails.
    standalone: One Redis, with no copy of its data.
    independent: Masters that do not know each other. Apps connect to N1.
  masters: Masters
  replicas: Replicas
  replicas-each: Replicas of each
  sentinels: Sentinels
  quorum: Quorum
  nodes: Nodes
  client: Every app's client
  server: Every node's settings
  wait: WAIT for a replica
  "on": "on"
  "off": "off"
  usual: "Default: {{value}}."
  apps-differ: The apps differ, and this is the first one's.
  nodes-differ: Some nodes have their own value.
  another: Another setting
  add: Add
  unset: default
  refused: "Redis refuses this value: {{reason}}."
  run: The run
  title: Title
  duration: Duration
  latency: Network latency
  latency-hint: "The least time that a message takes. Default: 1 ms."
  jitter: Jitter
  jitter-hint: "The most that chance adds to it. Default: 0.5 ms."
setting:
  checkLockSyncedSlaves: A lock counts as taken only once a replica has it too (checkLockSyncedSlaves).
  slavesSyncTimeout: How long WAIT waits for the replicas.
  lockWatchdogTimeout: The time to live of a lock with no lease. The watchdog renews it every third of that.
  onRenewalError: Whether the watchdog tries again after a renewal fails.
  timeout: How long to wait for a reply.
  retryAttempts: How many more times to try a request that failed.
  retryDelay: The pause before another try.
  readMode: "Where reads go: masters, replicas or both."
  scanInterval: How often the client asks who the masters are.
  slotCache: Whether the client remembers who has each slot.
  cluster-node-timeout: How long a node may be silent before others suspect it.
  cluster-require-full-coverage: One slot with no working master stops the whole cluster.
  cluster-replica-validity-factor: A replica that is out of touch for this many node timeouts does not stand for election. With 0 it always does.
  down-after-milliseconds: How long a node may be silent before a Sentinel suspects it.
  failover-timeout: How long a failover may take. The next try comes after twice this.
  parallel-syncs: How many replicas switch to a new master at once.
  min-replicas-to-write: A master with fewer good replicas refuses writes.
  min-replicas-max-lag: A replica is good if it has acknowledged within this time.
  repl-timeout: A replication link that is silent for this long is closed.
  appendonly: Logs every write to disk, so that a restart keeps it.
  appendfsync: How often that log is forced to disk.
fit:
  dropped: "Dropped, as they no longer apply: {{what}}. Undo brings them back."
  steps_one: "{{count}} step"
  steps_other: "{{count}} steps"
  expectations_one: "{{count}} expectation"
  expectations_other: "{{count}} expectations"
  nodes_one: the settings of {{count}} node
  nodes_other: the settings of {{count}} nodes
  shortened: A cluster this large can run for {{time}} at most, so that is now the duration.
steps:
  none: No steps yet. All that you do under Act or Console is listed here.
  count_one: "{{count}} step"
  count_other: "{{count}} steps"
  start-over: Start over
  start-over-hint: A new, empty sandbox. Undo brings this one back.
  past: So far
  future: Still to come
  never: Never fired
  expectations: Expected of the whole run
  after: after {{event}}
  every: every {{time}}
  until: until {{moment}}
  retime: "Retime: {{step}}"
  remove: "Remove: {{step}}"
  at: Fires at
  failed: "Failed: {{error}}"
  met: Met
  unmet: Not met
