version: 1
number: 6
part: replication
values:
  wanted: { of: { event: sync.full }, field: requestedOffset }
  oldest: { of: { event: backlog.changed, node: M }, field: firstOffset }
  delay: { from: { event: link.healed }, to: { event: sync.full } }
steps:
  - id: ring
    pause: { event: link.cut }
    inspect: M
  - id: overrun
    pause: { event: link.healed }
  - id: snapshot
    pause: { event: replication.link, node: R1, up: true }
twists: []
