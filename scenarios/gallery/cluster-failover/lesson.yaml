version: 1
number: 1
part: failover
values:
  suspected: { from: { event: node.crashed }, to: { event: node.pfail } }
  replaced: { from: { event: node.crashed }, to: { event: node.promoted } }
  counter: { of: { event: node.fail, via: quorum }, field: by }
  epoch: { of: { event: election.started }, field: epoch }
steps:
  - id: crash
    pause: { event: node.crashed }
    inspect: A
  - id: pfail
    pause: { event: node.pfail }
    inspect: app1
  - id: fail
    pause: { event: node.fail }
  - id: election
    pause: { event: node.promoted }
    inspect: B1
  - id: served
    pause: { event: step.answered, step: after }
    inspect: app1
  - id: returned
    pause: { event: replication.link, node: B, up: true }
    inspect: B
twists: []
