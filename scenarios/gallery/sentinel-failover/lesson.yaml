version: 1
number: 2
part: failover
values:
  suspected: { from: { event: node.crashed }, to: { event: sentinel.sdown } }
  leader: { of: { event: sentinel.elected }, field: node }
  chosen: { of: { event: node.promoted }, field: node }
  impostor: { from: { event: node.started, node: M }, to: { event: replication.following, node: M } }
steps:
  - id: crash
    pause: { event: node.crashed }
    inspect: app1
  - id: sdown
    pause: { event: sentinel.sdown }
  - id: leader
    pause: { event: sentinel.elected }
  - id: promoted
    pause: { event: node.promoted }
  - id: served
    pause: { event: step.answered, step: after }
  - id: returned
    pause: { event: replication.following, node: M }
    inspect: M
twists: []
