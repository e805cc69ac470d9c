# yaml-language-server: $schema=../scenario.schema.json
version: 1
title: A latch opens when both workers are done
topology: { kind: standalone }
duration: 5s
apps:
  app1: {}
  app2: {}
  app3: {}
steps:
  - { at: 500ms, app: app1, latch: ready, count: 2 }
  - { at: 1s, app: app1, latch: ready }
  - { at: 2s, app: app2, latch: ready, countDown: true }
  - { at: 3s, app: app3, latch: ready, countDown: true }
expect:
  - { event: latch.passed, count: 0, before: { event: step.fired, step: "#4" } }
  - { event: latch.passed, app: app1, after: { event: step.fired, step: "#4" }, within: 100ms }
