version: 1
title: Quorum against majority
seed: 42
topology: { kind: sentinel, replicas: 1, sentinels: 5, quorum: 2 }
config: { down-after-milliseconds: 2000, failover-timeout: 3000 }
# Long enough for several more elections, should one split the vote.
duration: 40s
apps:
  app1: {}
steps:
  - { at: 1s, crash: S3 }
  - { at: 1s, crash: S4 }
  - { id: third, at: 1s, crash: S5 }
  - { at: 4s, crash: M }
  - { id: check, after: { event: sentinel.aborted, reason: not-elected }, delay: 500ms, node: S1, command: "SENTINEL CKQUORUM mymaster" }
  - { id: back, after: { event: step.answered, step: check }, delay: 500ms, restart: S3 }
expect:
  - { id: quorum-reached, event: sentinel.odown, before: { event: step.fired, step: back }, count: 2 }
  - { id: no-leader, event: sentinel.elected, before: { event: step.fired, step: back }, count: 0 }
  - { step: check, error: NOQUORUM 2 usable }
  - { id: three-suffice, event: sentinel.elected, needed: 3, count: 1 }
  - { event: node.promoted, node: R1, count: 1 }
variants:
  four-sentinels:
    topology: { sentinels: 4 }
    duration: 20s
    steps:
      - { id: third, remove: true }
      - { id: back, remove: true }
    expect:
      - { id: quorum-reached, event: sentinel.odown, count: 2 }
      - { id: half-is-too-few, event: sentinel.elected, count: 0 }
      - { step: check, error: NOQUORUM 2 usable }
  high-quorum:
    topology: { quorum: 4 }
    duration: 20s
    steps: [{ id: check, after: null, delay: null, at: 11s }]
    expect:
      - { id: three-suspect, event: sentinel.sdown, node: M, count: 3 }
      - { id: no-odown, event: sentinel.odown, count: 0 }
      - { event: sentinel.candidate, count: 0 }
