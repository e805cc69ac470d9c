version: 1
number: 5
part: replication
values:
  offset: { of: { event: replication.advanced, node: M }, field: offset }
  bytes: { of: { event: sync.partial }, field: bytes }
steps:
  - id: ring
    pause: { event: link.cut }
    inspect: M
  - id: behind
    pause: { event: link.healed }
  - id: continued
    pause: { event: replication.link, node: R1, up: true }
twists: []
