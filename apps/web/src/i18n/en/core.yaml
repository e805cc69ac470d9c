loading: Starting the simulator…
problem:
  no-lesson: There is no lesson at “{{detail}}”.
  no-twist: This lesson has no twist named “{{detail}}”.
  bad-seed: A seed is a whole number of at most nine digits, not “{{detail}}”.
  long-key: A key here has at most {{detail}} characters.
  run-failed: "The simulator could not run this lesson: {{detail}}"
  own-refused: "This lesson cannot be opened.\n{{detail}}"
  start-over: Go to the first lesson
header:
  lessons: Lessons
  seed: seed
  seed-hint: The same seed gives the same run. Type another and press Enter.
  hash: run
  hash-hint: A hash of every event in this run.
  gallery: Gallery
keys:
  title: Keyboard shortcuts
  play: Play or pause
  back: Previous event
  forward: Next event
  start: Go to the start
  end: Go as far as can be seen
panel: { lesson: Lesson, stage: Stage, inspector: Inspector, timeline: Timeline, player: Player }
part:
  routing: Routing
  replication: Replication
  cluster-failure: Cluster failure
  sentinel: Sentinel
  locks: Locks
  one-node: One node
  failover: Failover
  split-brain: Split-brain
unit: { ms: "{{value}}\_ms", s: "{{value}}\_s" }
lesson:
  number: Lesson {{number}}
  step: Step {{step}} of {{of}}
  twist-name: "Twist: {{name}}"
  predict: Predict
  right: ✓ As you predicted
  wrong: ✕ Not what you predicted
  back: Back
  leave-twist: Leave twist
  next: Next
  skip-ahead: Skip ahead
  run: Run and see
  skip: Skip
  next-lesson: Next lesson
  twists_one: Twist
  twists_other: Twists
  route-key: Route it
  interview: In an interview
  interview-spoils: Show the answer, which gives a twist away
  next-replay: Next replay
player: { play: Play, pause: Pause, replay: Replay, speed: "Speed:", auto: auto }
pace:
  slowed: Slowed {{factor}}× to follow these messages
  hurried: Hurrying {{factor}}× through quiet time
  real: Real time
check:
  mutual-exclusion: { holds: one holder at a time, broken: two holders at once }
  lost-write: { holds: no acknowledged write lost, broken: acknowledged writes lost }
  two-masters: { broken: two masters at once }
  convergence: { broken: nodes still disagree }
  progress: { broken: a waiter is stuck }
election:
  waiting: candidate
  asking_one: "{{count}} vote"
  asking_other: "{{count}} votes"
  won: elected
backlog:
  title: Replication backlog
  size: size
  held: holds
  needed: unacked
  overrun: A replica needs bytes that have been overwritten. Only a full sync can help it.
traffic: { commands: Commands, redirects: Redirects, replication: Replication, gossip: Gossip, pubsub: Pub/sub }
stage:
  close-up: Close-up
  close-up-failed: This close-up could not be shown. Switch to the stage, or reload the page.
  key: key
  as-believed: as {{name}} believes
  keys-moved_one: "{{moved}} of {{count}} key moved"
  keys-moved_other: "{{moved}} of {{count}} keys moved"
  cut: "{{link}} cut"
app:
  name: App {{number}}
  idle: idle
  connecting: connecting
  cannot-connect: cannot connect
  holding-short: holds it
  waiting-short: waits
  asking: waits for a reply
  crashed: crashed
  holding: holds {{lock}} ×{{holdCount}}
  waiting: waits for the unlock message
  abandoned: task gone, lock kept
  lost: lost {{lock}}
  unprotected: works on without the lock
  renewal-failing: renewal failing
  renewal-stopped: renewal stopped
  map: its slot map
  stale-map: "its slot map: stale at {{slots}}"
  no-map: no slot map
  frozen: frozen
  master: writes to {{master}}
node:
  master: Master
  replica: Replica
  epoch: epoch {{epoch}}
  keys_one: "{{count}} key"
  keys_other: "{{count}} keys"
  slots: slots {{slots}}
  slot-count_one: "{{count}} slot"
  slot-count_other: "{{count}} slots"
  migrating: "{{slot}} migrating →"
  importing: → {{slot}} importing
  in-sync: in sync
  behind: "{{bytes}} B behind"
  link-down: link down
  sentinel: Sentinel
  down: down
  no-link: no link
  cluster-down: cluster down
  watching: watches {{master}}
  offset: offset {{offset}}
crc:
  open: CRC16, bit by bit
  close: Close the CRC16 figure
  play: Play the bits
  pause: Pause the bits
  bit-slider: Bit of the key
  bit: bit {{bit}} of {{of}}
  done: done
  byte: key byte
  register: register
  shifted: shift left
  result: result
  differs: The key's bit is {{bit}} and a {{out}} falls out. They differ, so XOR.
  same: The key's bit is {{bit}} and a {{out}} falls out. They match, so no XOR.
  remainder: "16384 is 2¹⁴, so the remainder is the low 14 bits: {{crc}} gives slot {{slot}}."
timeline:
  time: Time in the run
  cluster: Cluster
  network: Network
  hold: holds the lock
  links-cut: several links were cut at once
  links-healed: several links healed at once
  migrations: Migrations
  wait: waits
  abandoned: task gone, watchdog still renewing
  crashed: crashed
  cut: "{{from}} cut off from {{to}}"
  migration: "slot {{slot}}: {{node}} → {{to}}"
  overlap: two holders
  overlap_shared: too many holders
  renewed: renewed to {{ttl}}
  coming: Being simulated…
  hidden: What comes next stays hidden until you predict
  hidden-short: Predict first
  decisions: Decisions
  frozen: frozen
  partition: partition
  two-masters: two masters
  lost-writes: Lost writes
  lost-count_one: "{{count}} write"
  lost-count_other: "{{count}} writes"
  lost-keys: "{{count}} acknowledged writes to {{keys}} keys"
  lost_one: "{{count}} acknowledged write to {{key}}"
  lost_other: "{{count}} acknowledged writes to {{key}}"
  promoted: "{{node}} promoted"
  full-sync: full sync of {{replica}}
  partial-sync: partial sync of {{replica}}
inspector:
  state: State
  role: role
  master-epoch: master, epoch {{epoch}}
  replica-of: replica of {{master}}
  slots: slots
  migrating: migrating
  importing: importing
  offset: replication offset
  acked: "{{replica}} has acknowledged"
  believes: What {{node}} believes
  pong: pong {{seconds}} s ago
  why-redirect: Why did {{node}} say {{reply}}?
  doing: now
  renewal: renewal
  stale: "Stale: {{slots}} is really on {{owner}}."
  layers: Last request, layer by layer
  pools: Connections per node
  on-the-wire: On the wire
  sent: sent at
  took: time in flight
  never-arrives: never arrives
  why-sent: Why was it sent?
  votes: votes from
renewal:
  {
    watchdog: by the watchdog,
    lease: "none: a fixed lease",
    failing: "failing, will try again",
    stopped: stopped for good,
  }
layer:
  objects: objects
  executor: executor
  topology: topology
  transport: transport
  pending: awaits the reply
  finished: finished
  connection: "{{use}}, to {{node}}"
route:
  slot-map: "map: {{slot}} → {{node}}"
  guess: guessed {{node}}
  moved: MOVED → {{node}}
  ask: ASK → {{node}}, once
  only-node: "{{node}}"
  replica: replica {{node}}
use:
  shared: shared
  shared-hint: Carries all ordinary commands, pipelined
  leased: pooled
  leased-hint: Lent to one command at a time, for those that block, such as WAIT
  subscriber: pub/sub
  subscriber-hint: Receives unlock messages
grounds:
  ask: Slot {{slot}} is migrating, and the key is not on {{node}}.
  moved: In {{node}}'s table, another master has slot {{slot}}.
  tryagain: Slot {{slot}} is on the move, and only some of the keys are on {{node}}.
caption:
  command: command
  lock: { acquire: lock, renew: renew, release: unlock, query: query }
  subscribe: subscribe
  unsubscribe: unsubscribe
  topology: read the cluster
  granted: granted
  busy: busy for {{ttl}}
  renewed: renewed
  released: released
  gone: not yours
  subscribed: subscribed
  unlock-message: unlock message
  subscription-ended: sunsubscribe
  message: message
  stream: replication stream
  ack: ACK
  snapshot: snapshot
  is-down: is it down?
  ask-vote: vote for me
  agrees: down
  disagrees: still up
  voted: vote
  voted-elsewhere: voted for another
  switch-master: +switch-master
meaning:
  command: "{{from}} sends {{to}} a command."
  cli: Sent with redis-cli, from beside {{to}}.
  lock:
    acquire: "A Lua script: if the lock has room for this owner, record the hold and set the TTL. Otherwise, say how long it has left."
    renew: "A Lua script: if this owner still has the lock, reset its TTL."
    release: "A Lua script: give up one hold. After the last, delete the key and publish the unlock message."
    query: A question about the lock, which changes nothing.
  subscribe: "{{from}} asks to be told when what it waits for is released."
  unsubscribe: "{{from}} no longer waits."
  topology: "{{from}} asks how the cluster is laid out."
  reply: "{{from}} answers."
  outcome: "To {{to}} this means: {{outcome}}."
  redirect:
    moved: Slot {{slot}} lives on {{owner}}. Go there, now and from now on.
    ask: This key is not here, and slot {{slot}} is moving to {{owner}}. Try there, just this once.
    tryagain: These keys are on two nodes for now. Try again shortly.
  unlock-message: The lock was released. It is only a hint, so {{to}} must still compete for it.
  subscription-ended: The channel's slot has left {{from}}, so {{to}} must subscribe on its new owner.
  message: A message on a channel that {{to}} subscribed to.
  stream: "{{from}}'s writes, up to byte {{offset}} of its replication stream."
  ack: "{{from}} has applied the stream up to byte {{offset}}."
  snapshot: All of {{from}}'s data, for a full sync.
  upkeep: "A Sentinel's routine: a PING, an INFO, or a hello that announces what it believes."
  psync: "{{from}} names the history that it has, and the first byte that it lacks."
  is-down: "{{from}} cannot reach the master, and asks whether {{to}} agrees."
  ask-vote: "{{from}} asks to lead this failover. {{to}} has one vote per epoch, for the first to ask."
  switch-master: "{{from}} tells its subscribers that the master has changed."
  bus:
    PING: &heartbeat A heartbeat of {{bytes}} bytes on the cluster bus, with {{from}}'s epoch, its slot bitmap and news of a few other nodes.
    PONG: *heartbeat
    MEET: "{{from}} asks {{to}} to accept it as a member."
    FAIL: A majority of masters cannot reach a node, and {{from}} tells everyone to hold it as failed.
    UPDATE: "{{to}} claimed slots under an old epoch, so {{from}} tells it who has them now."
    AUTH_REQUEST: "{{from}} asks for votes to replace its master. Only masters with slots may answer."
    AUTH_ACK: "{{from}} gives {{to}} its one vote of this epoch."
    MFSTART: "{{from}} asks its master to pause writes, for a manual failover."
    PUBLISH: &published A published message, passed on over the cluster bus.
    PUBLISHSHARD: *published
