version: 1
number: 4
part: split-brain
values:
  chosen: { of: { event: node.promoted }, field: node }
  oldCount: { of: { event: key.written, node: M }, field: value.text }
  newCount: { of: { event: key.written, node: R1 }, field: value.text }
  lingered: { from: { event: link.healed }, to: { event: replication.following, node: M } }
steps:
  - id: rift
    pause: { event: link.cut }
    inspect: app1
  - id: two-masters
    pause: { event: node.promoted }
  - id: healed
    pause: { event: link.healed }
    inspect: M
  - id: lost
    pause: { event: replication.link, node: M, up: true }
twists:
  - id: min-replicas
    from: { event: link.cut }
    steps:
      - id: refused
        pause: { event: link.healed }
        inspect: M
      - id: fewer-lost
        pause: { event: replication.link, node: M, up: true }
