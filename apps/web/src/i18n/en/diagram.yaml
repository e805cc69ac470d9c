diagram:
  list: Messages and decisions, in order. The up and down arrows move through them.
  empty: Nothing passes between these hosts yet. Take a lock or crash a node, or switch on Gossip.
  votes: Votes
  routine: Routine
  kind-hint:
    commands: Commands and their replies
    redirects: MOVED, ASK and TRYAGAIN
    replication: Syncs, and writes on their way to a replica
    gossip: Heartbeats between nodes and Sentinels
    pubsub: Subscriptions and published messages
    votes: FAIL, UPDATE and the messages of an election
    routine: Replication ACKs and pings, topology refreshes and bulk traffic
  hosts: Hosts {{shown}}/{{all}}
  busiest: Show the busiest
  all: Show all
  lost: (never arrives)
  stalled: (stalled {{time}})
  slow: (takes {{time}})
  landed: (arrives after {{time}})
  stretch: Saves {{from}} to {{to}}, starting at the top of the view.
  link:
    cut: "link cut: {{hosts}}"
    cut_many: "partition: {{hosts}} cut off"
    healed: "link healed: {{hosts}}"
    healed_many: "links healed around {{hosts}}"
    slowed: "latency changed: {{hosts}}"
  span:
    wait: waits for the lock
    hold: holds the lock
    abandoned: task gone, lock kept
    crashed: crashed
    frozen: frozen
    cut: cut off
    migration: migrating a slot
    violation: two at once
