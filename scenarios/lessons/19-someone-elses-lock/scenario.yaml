version: 1
title: Whose lock is it?
seed: 42
topology: { kind: standalone }
duration: 14s
apps:
  app1: {}
  app2: {}
  app3: {}
steps:
  - { id: slow, at: 1s, app: app1, lock: "lock:stock", kind: set-nx-px, lease: 4s, hold: 6s }
  - { id: second, at: 5500ms, app: app2, lock: "lock:stock", kind: set-nx-px, lease: 4s, hold: 3800ms }
  - { id: third, at: 8s, app: app3, lock: "lock:stock", kind: set-nx-px, lease: 4s, hold: 3s }
expect:
  - { id: second-gets-in, event: hold.began, app: app2, before: { event: hold.left, app: app1 }, count: 1 }
  - { id: deletes-anothers, event: command.replied, app: app1, command: DEL, reply: 1, count: 1 }
  - { id: third-gets-in, event: hold.began, app: app3, before: { event: hold.left, app: app2 }, count: 1 }
  - { id: and-again, event: key.deleted, after: { event: hold.left, app: app2 }, before: { event: hold.left, app: app3 }, count: 1 }
  - { violated: mutual-exclusion, count: 2 }
variants:
  check-then-delete:
    steps:
      - id: slow
        lock: null
        kind: null
        lease: null
        hold: null
        do:
          - command: "SET lock:stock app1:1 NX PX 4000"
          - work: 3s
          - { command: "GET lock:stock", as: owner }
          - { if: "$owner == app1:1", command: "DEL lock:stock" }
      - { after: { event: command.replied, command: GET }, freeze: app1, for: 3s }
    expect:
      - { id: check-passes, event: step.answered, as: owner, reply: "app1:1" }
      - { id: deletes-anothers, event: command.replied, app: app1, command: DEL, reply: 1, after: { event: hold.began, app: app2 } }
      - violated: mutual-exclusion
  lua:
    steps:
      - { id: slow, kind: set-nx-px-del }
      - { id: second, kind: set-nx-px-del }
      - { id: third, kind: set-nx-px-del }
    expect:
      - { id: key-spared, event: script.ran, app: app1, reply: 0, count: 1 }
      - { id: third-waits, event: hold.began, app: app3, after: { event: hold.left, app: app2 }, count: 1 }
      - { id: one-overlap, violated: mutual-exclusion, count: 1 }
