version: 1
number: 3
part: split-brain
values:
  writable: { from: { event: link.cut }, to: { event: cluster.state, node: B, ok: false } }
  oldCount: { of: { event: key.written, node: B }, field: value.text }
  newCount: { of: { event: key.written, node: B1 }, field: value.text }
steps:
  - id: rift
    pause: { event: link.cut }
    inspect: app1
  - id: minority
    pause: { event: cluster.state, node: B, ok: false }
    inspect: B
  - id: healed
    pause: { event: link.healed }
    inspect: B1
  - id: lost
    pause: { event: replication.link, node: B, up: true }
    inspect: B
twists: []
